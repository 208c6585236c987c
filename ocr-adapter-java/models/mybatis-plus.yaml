language: java
package:
  - com.baomidou:mybatis-plus-core
  - com.baomidou:mybatis-plus-extension
imports: [com.baomidou.mybatisplus]
returns:
  com.baomidou.mybatisplus.core.toolkit.Wrappers.query: com.baomidou.mybatisplus.core.conditions.query.QueryWrapper
  com.baomidou.mybatisplus.core.toolkit.Wrappers.lambdaQuery:
    com.baomidou.mybatisplus.core.conditions.query.LambdaQueryWrapper
  com.baomidou.mybatisplus.core.conditions.query.QueryWrapper.lambda:
    com.baomidou.mybatisplus.core.conditions.query.LambdaQueryWrapper
  com.baomidou.mybatisplus.core.toolkit.Wrappers.update: com.baomidou.mybatisplus.core.conditions.update.UpdateWrapper
  com.baomidou.mybatisplus.core.toolkit.Wrappers.lambdaUpdate:
    com.baomidou.mybatisplus.core.conditions.update.LambdaUpdateWrapper
  com.baomidou.mybatisplus.core.conditions.update.UpdateWrapper.lambda:
    com.baomidou.mybatisplus.core.conditions.update.LambdaUpdateWrapper
  com.baomidou.mybatisplus.extension.toolkit.SqlRunner.db: com.baomidou.mybatisplus.extension.toolkit.SqlRunner
extends:
  com.baomidou.mybatisplus.core.conditions.query.QueryWrapper: com.baomidou.mybatisplus.core.conditions.AbstractWrapper
  com.baomidou.mybatisplus.core.conditions.query.LambdaQueryWrapper:
    com.baomidou.mybatisplus.core.conditions.AbstractWrapper
  com.baomidou.mybatisplus.core.conditions.update.UpdateWrapper:
    com.baomidou.mybatisplus.core.conditions.AbstractWrapper
  com.baomidou.mybatisplus.core.conditions.update.LambdaUpdateWrapper:
    com.baomidou.mybatisplus.core.conditions.AbstractWrapper
builders:
  - com.baomidou.mybatisplus.core.conditions.query.{QueryWrapper,LambdaQueryWrapper}
  - com.baomidou.mybatisplus.core.conditions.update.{UpdateWrapper,LambdaUpdateWrapper}
concepts:
  - { concept: db.read, call: [com.baomidou.mybatisplus.core.mapper.BaseMapper.select*] }
  # Later arguments are bound values.
  - concept: sql.fragment
    call:
      - com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{apply,having,exists,notExists}
      - com.baomidou.mybatisplus.core.conditions.update.UpdateWrapper.setSql
      - com.baomidou.mybatisplus.core.conditions.update.LambdaUpdateWrapper.setSql
      - com.baomidou.mybatisplus.extension.toolkit.SqlRunner.{selectList,selectOne,selectObj,selectObjs}
      - com.baomidou.mybatisplus.extension.toolkit.SqlRunner.{selectCount,insert,update,delete}
    position: 0
  - concept: sql.fragment
    call:
      - com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{first,last,inSql,notInSql}
      - com.baomidou.mybatisplus.core.conditions.AbstractWrapper.{eqSql,gtSql,geSql,ltSql,leSql}
      - com.baomidou.mybatisplus.core.conditions.query.QueryWrapper.{select,orderByAsc,orderByDesc,groupBy}
    position: 0
    onward: true
  - concept: sql.fragment
    call: [com.baomidou.mybatisplus.core.conditions.query.QueryWrapper.orderBy]
    position: 2
    onward: true
  - concept: db.write
    call:
      - com.baomidou.mybatisplus.core.mapper.BaseMapper.{insert*,update*,delete*}
      - com.baomidou.mybatisplus.extension.service.IService.{save,saveBatch,saveOrUpdate,saveOrUpdateBatch,updateById}
      - com.baomidou.mybatisplus.extension.service.IService.{updateBatchById,update,remove,removeById,removeByIds}
      - com.baomidou.mybatisplus.extension.service.IService.{removeByMap,removeBatchByIds}
      - com.baomidou.mybatisplus.extension.service.impl.ServiceImpl.{save,saveBatch,saveOrUpdate,saveOrUpdateBatch}
      - com.baomidou.mybatisplus.extension.service.impl.ServiceImpl.{updateById,updateBatchById,update,remove}
      - com.baomidou.mybatisplus.extension.service.impl.ServiceImpl.{removeById,removeByIds,removeByMap}
      - com.baomidou.mybatisplus.extension.service.impl.ServiceImpl.removeBatchByIds
  - concept: db.query
    call:
      - com.baomidou.mybatisplus.core.mapper.BaseMapper.exists
      - com.baomidou.mybatisplus.extension.service.IService.{getById,getOne,list,listByIds,listByMap,page,count}
      - com.baomidou.mybatisplus.extension.service.IService.lambdaQuery
      - com.baomidou.mybatisplus.extension.service.impl.ServiceImpl.{getById,getOne,list,listByIds,listByMap,page}
      - com.baomidou.mybatisplus.extension.service.impl.ServiceImpl.{count,lambdaQuery}
