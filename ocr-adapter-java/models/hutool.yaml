language: java
package:
  - cn.hutool:hutool-all
  - cn.hutool:hutool-core
  - cn.hutool:hutool-http
imports: [cn.hutool]
behaviours:
  normalize: [cn.hutool.core.io.FileUtil.normalize]
  format: [cn.hutool.core.util.StrUtil.format]
  clean:
    - cn.hutool.core.convert.Convert.{toInt,toLong,toDouble,toBool}
    - cn.hutool.crypto.SecureUtil.{md5,sha1,sha256}
  asserts: ["cn.hutool.core.lang.Assert.{isTrue,state}"]
concepts:
  - concept: file.path
    call:
      - cn.hutool.core.io.FileUtil.{readBytes,readString,readUtf8String,readLines,readUtf8Lines}
      - cn.hutool.core.io.FileUtil.{getInputStream,getOutputStream,getReader,getWriter,writeToStream,del}
      - cn.hutool.core.io.FileUtil.{clean,touch,mkdir,mkParentDirs,ls,loopFiles,copyFile,move,rename}
    position: 0
  - concept: file.path
    call:
      - cn.hutool.core.io.FileUtil.{writeBytes,writeString,writeUtf8String,writeLines,writeUtf8Lines}
      - cn.hutool.core.io.FileUtil.{appendString,appendUtf8String,writeFromStream,copy,copyFile,move,rename}
    position: 1
  - { concept: file.path-or-content, call: [cn.hutool.core.io.FileUtil.copy], position: 0 }
  - concept: file.name-only
    call:
      - cn.hutool.core.io.FileUtil.{getName,mainName,extName,getSuffix,getPrefix,cleanInvalid}
      - cn.hutool.core.io.file.FileNameUtil.{getName,mainName,extName,getSuffix,getPrefix,cleanInvalid}
  # It throws if this part leaves the folder before it.
  - { concept: file.name-only, call: [cn.hutool.core.io.FileUtil.file], position: 1, onward: true }
  - { concept: file.path-check, call: [cn.hutool.core.io.FileUtil.isSub] }
  - concept: http.url
    call:
      - cn.hutool.http.HttpUtil.{get,post,createGet,createPost,download,downloadBytes,downloadFile,downloadString}
      - cn.hutool.http.HttpRequest.{of,get,post,put,patch,delete,head}
    position: 0
  - { concept: shell.command, call: ["cn.hutool.core.util.RuntimeUtil.{exec,execForStr,execForLines}"], position: 0 }
  - concept: serialized.object
    call:
      - cn.hutool.core.util.ObjectUtil.deserialize
      - cn.hutool.core.util.SerializeUtil.deserialize
    position: 0
  - concept: html.escaped
    call:
      - cn.hutool.http.HtmlUtil.escape
      - cn.hutool.core.util.EscapeUtil.{escapeHtml4,escapeXml}
  - concept: hash.weak
    call:
      - cn.hutool.crypto.SecureUtil.{md5,sha1}
      - cn.hutool.crypto.digest.DigestUtil.{md5,md5Hex,sha1,sha1Hex}
  - concept: random.weak
    call:
      - cn.hutool.core.util.RandomUtil.{randomString,randomStringUpper,randomNumbers,randomInt,randomLong,randomBytes}
  - concept: file.write
    call:
      - cn.hutool.core.io.FileUtil.{writeBytes,writeString,writeUtf8String,writeLines,writeUtf8Lines,appendString}
      - cn.hutool.core.io.FileUtil.{appendUtf8String,writeFromStream,getOutputStream,getWriter,del,clean,touch,mkdir}
      - cn.hutool.core.io.FileUtil.{mkParentDirs,copy,copyFile,move,rename}
