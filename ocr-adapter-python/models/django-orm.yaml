language: python
package: django
imports: [django.db, django.contrib.auth.models]
unchecked:
  # The manager and its base class are made at run time.
  - django.db.models.Model.objects
  - django.db.models.Manager.get_queryset
returns:
  django.db.models.Model.objects: django.db.models.QuerySet
  django.db.models.QuerySet.{all,filter,exclude,annotate,order_by,select_related}: django.db.models.QuerySet
  django.db.models.QuerySet.{prefetch_related,values,values_list,only,defer,using}: django.db.models.QuerySet
  django.db.models.QuerySet.{distinct,extra,select_for_update}: django.db.models.QuerySet
  django.db.models.Manager.get_queryset: django.db.models.QuerySet
extends:
  django.db.{connection,connections}: dbapi.Connection
  django.db.models.{query,expressions}: django.db.models
  django.db.models.Manager: django.db.models.QuerySet
  django.contrib.auth.models.{User,AbstractUser,AbstractBaseUser,Group}: django.db.models.Model
items:
  django.db.connections: dbapi.Connection
concepts:
  - concept: db.read
    call: ["django.db.models.QuerySet.{get,aget,first,last,count,exists,aggregate,latest,earliest}"]
  - { concept: db.transaction, call: [django.db.transaction.atomic] }
  - { concept: sql.fragment, call: [django.db.models.QuerySet.raw], position: 0, keyword: raw_query }
  - { concept: sql.fragment, call: [django.db.models.expressions.RawSQL], position: 0, keyword: sql }
  - { concept: sql.fragment, call: [django.db.models.QuerySet.extra], position: 0, keyword: select }
  - { concept: sql.fragment, call: [django.db.models.QuerySet.extra], position: 1, keyword: where }
  - { concept: sql.fragment, call: [django.db.models.QuerySet.extra], position: 3, keyword: tables }
  - { concept: sql.fragment, call: [django.db.models.Func], keyword: template }
  - { concept: sql.fragment, call: [django.db.models.Func], keyword: function }
  - { concept: record.fields, call: ["django.db.models.QuerySet.{create,acreate,update,aupdate}"] }
  - concept: record.fields
    call: ["django.db.models.QuerySet.{get_or_create,update_or_create}"]
    position: 0
    keyword: defaults
  - { concept: number.float, call: [django.db.models.FloatField] }
  - concept: db.write
    call:
      - django.db.models.Model.{save,asave,delete,adelete}
      - django.db.models.QuerySet.{create,acreate,update,aupdate,delete,adelete,get_or_create,aget_or_create}
      - django.db.models.QuerySet.{update_or_create,aupdate_or_create}
      - "*.{bulk_create,abulk_create,bulk_update,abulk_update}"
  - concept: db.query
    call:
      - django.db.models.QuerySet.{all,filter,exclude,values,in_bulk,iterator,afirst,alast,acount,aexists,aaggregate}
      - "*.{values_list,select_related,prefetch_related,select_for_update,refresh_from_db,arefresh_from_db}"
