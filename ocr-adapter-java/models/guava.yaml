language: java
package: com.google.guava:guava
imports: [com.google.common]
unchecked:
  # A made-up type, since every escaper is an `Escaper`.
  - com.google.common.html.HtmlEscaper
  - com.google.common.html.HtmlEscaper.escape
returns:
  com.google.common.html.HtmlEscapers.htmlEscaper: com.google.common.html.HtmlEscaper
  com.google.common.net.UrlEscapers.urlFormParameterEscaper: com.google.common.net.PercentEscaper
  com.google.common.net.UrlEscapers.urlPathSegmentEscaper: com.google.common.net.PercentEscaper
  com.google.common.base.Joiner.{on,skipNulls,useForNull}: com.google.common.base.Joiner
  com.google.common.base.Splitter.{on,trimResults,omitEmptyStrings,limit}: com.google.common.base.Splitter
behaviours:
  same:
    - com.google.common.base.Preconditions.checkNotNull
    - com.google.common.base.Strings.{nullToEmpty,emptyToNull}
  derive:
    - com.google.common.base.Joiner.join
    - com.google.common.base.Splitter.{split,splitToList}
  list:
    - com.google.common.collect.ImmutableList.of
    - com.google.common.collect.ImmutableSet.of
  normalize: [com.google.common.io.Files.simplifyPath]
  asserts: ["com.google.common.base.Preconditions.{checkArgument,checkState}"]
concepts:
  - concept: file.path
    call:
      - com.google.common.io.Files.{asByteSource,asCharSource,asByteSink,asCharSink,newReader}
      - com.google.common.io.Files.{newWriter,toByteArray,readLines,copy,move,touch,createParentDirs}
    position: 0
  - { concept: file.path, call: ["com.google.common.io.Files.{write,append,copy,move}"], position: 1 }
  - { concept: file.name-only, call: ["com.google.common.io.Files.{getFileExtension,getNameWithoutExtension}"] }
  - { concept: html.escaped, call: [com.google.common.html.HtmlEscaper.escape] }
  - { concept: url.escaped, call: [com.google.common.net.PercentEscaper.escape] }
  - { concept: hash.weak, call: ["com.google.common.hash.Hashing.{md5,sha1}"] }
  - { concept: secret.digest, call: ["com.google.common.hash.Hashing.{hmacMd5,hmacSha1,hmacSha256,hmacSha512}"] }
  - { concept: file.write, call: ["com.google.common.io.Files.{write,append,newWriter,move,touch,createParentDirs}"] }
