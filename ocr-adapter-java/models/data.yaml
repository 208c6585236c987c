# What text, collections and control calls do with their data.
language: java
behaviours:
  same:
    - "{javax.validation.Valid,jakarta.validation.Valid,org.springframework.validation.annotation.Validated}"
    - java.util.Objects.requireNonNull
    - java.util.Optional.{of,ofNullable}
    - java.util.Collections.{unmodifiable,synchronized}{List,Set,Map,Collection}
    - java.util.{List,Set,Map}.copyOf
    - java.util.concurrent.CompletableFuture.completedFuture
    - java.util.regex.Pattern.compile
    - com.google.common.base.Preconditions.checkNotNull
    - "*.{stream,iterator,listIterator,toArray,clone,orElseThrow,toList,elements,build}"
  derive:
    - "*.{decode,encode,encodeToString,decodeBuffer,resolve,resolveSibling,matcher,orElse,readValue,readTree,fromJson,fromXML,parse,group,getCanonicalPath,getCanonicalFile,getAbsolutePath,getPath,getBytes}"
    - java.lang.String.join
    - "*.{encodeRedirectURL,encodeURL,getRealPath,convertValue,treeToValue,relativize}"
    # The other parts of a URL do not change where it leads.
    - "{okhttp3.HttpUrl.Builder,org.springframework.web.util.UriComponentsBuilder}.host"
  concat: ["*.concat", java.nio.file.Paths.get, java.nio.file.Path.of]
  part: ["*.{substring,subSequence,split}", org.apache.commons.io.FilenameUtils.getExtension]
  character: ["*.charAt"]
  host: ["java.net.{URL,URI}.getHost", "*.getHost"]
  clean:
    - "*.{length,size,isEmpty,isBlank,hashCode,indexOf,lastIndexOf,compareTo,endsWith,exists,getClass,ordinal,hasNext,hasMoreElements,digest}"
    - java.util.UUID.nameUUIDFromBytes
    # They keep a name inside the folder.
    - java.nio.file.Files.{createTempFile,createTempDirectory}
    - java.io.File.createTempFile
    - "*.{count,getSize,isNotBlank,isNotEmpty,hasText,hasLength}"
    - "*.{as,get,getAs,opt}{Int,Long,Double,Boolean}"
    - "*.{intValue,longValue,doubleValue,getInteger,getIntValue,getLongValue}"
    - org.apache.commons.codec.digest.DigestUtils.{md5,sha1,sha256,sha384,sha512}{,Hex}
    - org.apache.commons.codec.binary.Hex.{encodeHex,encodeHexString}
    - org.apache.commons.{lang,lang3}.math.NumberUtils.{toInt,toLong,toDouble}
    - org.springframework.util.DigestUtils.md5DigestAsHex
    - java.lang.Boolean.{parseBoolean,valueOf}
    - java.lang.System.{getProperty,getenv}
  parse:
    - java.lang.{Integer,Long,Short,Double,Float}.{parseInt,parseLong,parseShort,parseDouble,parseFloat,valueOf}
    - java.util.UUID.fromString
    - java.math.{BigDecimal,BigInteger}
    - java.time.{LocalDate,LocalDateTime,Instant,OffsetDateTime}.parse
  format: [java.lang.String.format, java.text.MessageFormat.format, "*.formatted"]
  replace: ["*.{replace,replaceAll,replaceFirst}"]
  list: [java.util.Arrays.asList, "java.util.{List,Set}.of", java.util.stream.Stream.of, "java.util.Collections.{singleton,singletonList}"]
  append: ["*.{add,addLast,addElement,offer,push}"]
  prepend: ["*.addFirst"]
  put: ["*.{put,putIfAbsent,set,setProperty,setAttribute}", "java.util.{Map,HashMap}.replace"]
  get: ["*.{get,getOrDefault,elementAt,getAttribute}"]
  remove: ["*.{remove,pop,removeLast,pollLast}"]
  remove-first: ["*.{poll,take,removeFirst,pollFirst}", "java.util.{Queue,Deque}.remove"]
  item: ["*.{next,nextElement,peek,getFirst,getLast,firstElement,lastElement}"]
  keys: ["*.keySet"]
  values: ["*.values"]
  entries: ["*.entrySet"]
  entry-key: ["*.getKey"]
  entry-value: ["*.getValue"]
  clear: ["*.clear"]
  merge: ["*.{addAll,putAll}"]
  absorb: ["*.{append,insert,write}"]
  fill: ["*.{read,getChars,readFully}", java.lang.System.arraycopy]
  contains: ["*.{contains,containsKey}", org.apache.commons.lang3.ArrayUtils.contains]
  equals: ["*.{equals,equalsIgnoreCase}", java.util.Objects.equals]
  starts-with: ["*.startsWith"]
  matches: ["*.matches"]
  validates:
    - org.apache.commons.{lang,lang3}.StringUtils.{isNumeric,isAlpha,isAlphanumeric,equalsAny,equalsAnyIgnoreCase}
    - org.apache.commons.{lang,lang3}.math.NumberUtils.{isDigits,isParsable,isCreatable}
    - java.lang.Character.{isLetter,isDigit,isLetterOrDigit}
  is-present: [java.util.Objects.nonNull]
  is-absent: [java.util.Objects.isNull]
  transform: ["*.{map,flatMap,thenApply,thenCompose}"]
  setting: [java.util.Properties.getProperty, java.util.ResourceBundle.getString, org.springframework.beans.factory.annotation.Value]
  filter: ["*.filter"]
  any: ["*.anyMatch"]
  start: ["*.start"]
  every: ["*.allMatch"]
  asserts: ["org.springframework.util.Assert.{isTrue,state}", "com.google.common.base.Preconditions.{checkArgument,checkState}", org.apache.commons.lang3.Validate.isTrue]
  exit: [java.lang.System.exit, "org.junit.{Assert,jupiter.api.Assertions}.fail"]
