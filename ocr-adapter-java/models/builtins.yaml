# What holds in all Java code, where the receiver's type is often not known.
language: java
unchecked:
  # Removed in Java 9.
  - "*.decodeBuffer"
  # Other libraries' methods.
  - "*.{getRealPath,encodeRedirectURL,encodeURL,readTree,convertValue,treeToValue,fromJson,fromXML}"
  - "*.{isNotBlank,isNotEmpty,hasLength,asLong,asDouble,asBoolean,optInt,optLong,optDouble,optBoolean}"
  - "*.{getIntValue,getLongValue,addAllowedOriginPattern,setAllowedOriginPatterns,allowedOriginPatterns}"
  - "*.{setAllowCredentials,allowCredentials,parseClaimsJwt,parseUnsecuredClaims}"
behaviours:
  position: ["*.indexOf"]
  same: ["*.{stream,iterator,listIterator,toArray,clone,orElseThrow,toList,elements,build}"]
  derive:
    - "*.{decode,encode,encodeToString,decodeBuffer,getBytes,matcher,group,orElse,parse}"
    - "*.{resolve,resolveSibling,relativize,getAbsolutePath,getPath,getRealPath,encodeRedirectURL,encodeURL}"
    - "*.{readValue,readTree,convertValue,treeToValue,fromJson,fromXML}"
  normalize: ["*.{normalize,toRealPath,getCanonicalPath,getCanonicalFile}"]
  concat: ["*.concat"]
  part: ["*.{substring,subSequence,split}"]
  character: ["*.charAt"]
  host: ["*.getHost"]
  clean:
    - "*.{length,size,count,getSize,hashCode,lastIndexOf,compareTo,getClass,ordinal,digest}"
    - "*.{isEmpty,isBlank,isNotBlank,isNotEmpty,hasText,hasLength,endsWith,exists,hasNext,hasMoreElements}"
    - "*.{asInt,asLong,asDouble,asBoolean,getInt,getLong,getDouble,getBoolean,optInt,optLong,optDouble,optBoolean}"
    - "*.{getAsInt,getAsLong,getAsDouble,getAsBoolean,intValue}"
    - "*.{longValue,doubleValue,getInteger,getIntValue,getLongValue}"
  format: ["*.formatted"]
  replace: ["*.{replace,replaceAll,replaceFirst}"]
  append: ["*.{add,addLast,addElement,offer,push}"]
  prepend: ["*.addFirst"]
  put: ["*.{put,putIfAbsent,set,setProperty,setAttribute}"]
  get: ["*.{get,getOrDefault,elementAt,getAttribute}"]
  remove: ["*.{remove,pop,removeLast,pollLast}"]
  remove-first: ["*.{poll,take,removeFirst,pollFirst}"]
  item: ["*.{next,nextElement,peek,getFirst,getLast,firstElement,lastElement}"]
  keys: ["*.keySet"]
  values: ["*.values"]
  entries: ["*.entrySet"]
  entry-key: ["*.getKey"]
  entry-value: ["*.getValue"]
  clear: ["*.clear"]
  merge: ["*.{addAll,putAll}"]
  absorb: ["*.{append,insert,write}"]
  fill: ["*.{read,getChars,readFully}"]
  contains: ["*.{contains,containsKey}"]
  equals: ["*.{equals,equalsIgnoreCase}"]
  starts-with: ["*.startsWith"]
  matches: ["*.matches"]
  transform: ["*.{map,flatMap,thenApply,thenCompose}"]
  filter: ["*.filter"]
  any: ["*.anyMatch"]
  every: ["*.allMatch"]
  start: ["*.start"]
concepts:
  - concept: number.float
    value:
      - double
      - float
  - { concept: format.percent, call: ["*.printf"], position: 0 }
  - { concept: format.percent, call: ["*.formatted"], receiver: true }
  - { concept: file.path, call: ["*.getResourceAsStream"], position: 0 }
  - { concept: resource.borrower, call: ["*.transferTo"] }
  - { concept: connect.timeout, call: ["*.{setConnectTimeout,connectTimeout}"], position: 0 }
  - { concept: task.timeout, call: ["*.{orTimeout,completeOnTimeout}"] }
  - { concept: reply.error, call: ["*.onError"] }
  # Spring's and JJWT's, which end long chains of builders.
  - concept: cors.origin
    call: ["*.{addAllowedOriginPattern,setAllowedOriginPatterns,allowedOriginPatterns}"]
    position: 0
  - { concept: cors.credentials, call: ["*.{setAllowCredentials,allowCredentials}"], position: 0 }
  - { concept: jwt.unverified, call: ["*.{parseClaimsJwt,parseUnsecuredClaims}"] }
