language: java
package: org.springframework:spring-core
imports: [org.springframework.core, org.springframework.util]
extends:
  org.springframework.core.io.DefaultResourceLoader: org.springframework.core.io.ResourceLoader
  org.springframework.core.io.support.ResourcePatternResolver: org.springframework.core.io.ResourceLoader
  org.springframework.core.io.support.PathMatchingResourcePatternResolver: org.springframework.core.io.ResourceLoader
behaviours:
  normalize: [org.springframework.util.StringUtils.cleanPath]
  clean: [org.springframework.util.DigestUtils.md5DigestAsHex]
  asserts: ["org.springframework.util.Assert.{isTrue,state}"]
concepts:
  - concept: file.path
    call:
      - org.springframework.core.io.{FileSystemResource,PathResource,UrlResource,FileUrlResource,ClassPathResource}
      - org.springframework.core.io.Resource.createRelative
      - org.springframework.core.io.ResourceLoader.getResource
      - org.springframework.core.io.support.ResourcePatternResolver.getResources
      - org.springframework.util.ResourceUtils.getFile
      - org.springframework.util.FileSystemUtils.{deleteRecursively,copyRecursively}
    position: 0
  - concept: file.path
    call:
      - org.springframework.util.FileCopyUtils.copy
      - org.springframework.util.FileSystemUtils.copyRecursively
    position: 1
  - concept: file.path-or-content
    call: ["org.springframework.util.FileCopyUtils.{copy,copyToByteArray}"]
    position: 0
  - { concept: file.name-only, call: ["org.springframework.util.StringUtils.{getFilename,getFilenameExtension}"] }
  - { concept: serialized.object, call: [org.springframework.util.SerializationUtils.deserialize], position: 0 }
  - { concept: code.module, call: ["org.springframework.util.ClassUtils.{forName,resolveClassName}"], position: 0 }
  - { concept: hash.weak, call: ["org.springframework.util.DigestUtils.{md5Digest,md5DigestAsHex}"] }
  - { concept: file.write, call: ["org.springframework.util.FileSystemUtils.{deleteRecursively,copyRecursively}"] }
