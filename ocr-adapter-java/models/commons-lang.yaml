language: java
package:
  - org.apache.commons:commons-lang3
  - commons-lang:commons-lang
imports: [org.apache.commons.lang3, org.apache.commons.lang]
unchecked:
  # A made-up type, since `secure()` returns the same class.
  - org.apache.commons.lang3.InsecureRandomStrings
  - org.apache.commons.lang3.InsecureRandomStrings.next*
returns:
  org.apache.commons.lang3.RandomStringUtils.insecure: org.apache.commons.lang3.InsecureRandomStrings
extends:
  org.apache.commons.lang.StringUtils: org.apache.commons.lang3.StringUtils
  org.apache.commons.lang.ArrayUtils: org.apache.commons.lang3.ArrayUtils
  org.apache.commons.lang.math.NumberUtils: org.apache.commons.lang3.math.NumberUtils
behaviours:
  clean: ["org.apache.commons.lang3.math.NumberUtils.{toInt,toLong,toDouble}"]
  contains: [org.apache.commons.lang3.ArrayUtils.contains]
  validates:
    - org.apache.commons.lang3.StringUtils.{isNumeric,isAlpha,isAlphanumeric,equalsAny,equalsAnyIgnoreCase}
    - org.apache.commons.lang3.math.NumberUtils.{isDigits,isParsable,isCreatable}
  asserts:
    - org.apache.commons.lang3.Validate.isTrue
    - org.apache.commons.lang.Validate.isTrue
concepts:
  - concept: html.escaped
    call:
      - org.apache.commons.lang3.StringEscapeUtils.{escapeHtml3,escapeHtml4,escapeXml,escapeXml10,escapeXml11}
      - org.apache.commons.lang.StringEscapeUtils.{escapeHtml,escapeXml}
  - { concept: sql.escaped, call: [org.apache.commons.lang.StringEscapeUtils.escapeSql] }
  - concept: serialized.object
    call:
      - org.apache.commons.lang3.SerializationUtils.deserialize
      - org.apache.commons.lang.SerializationUtils.deserialize
    position: 0
  - { concept: code.module, call: [org.apache.commons.lang3.ClassUtils.getClass], position: 0 }
  # Since 3.15, Commons Lang draws from SecureRandom unless asked not to.
  - concept: random.weak
    call:
      - org.apache.commons.lang.RandomStringUtils.random*
      - org.apache.commons.lang.math.RandomUtils.next*
      - org.apache.commons.lang3.InsecureRandomStrings.next*
