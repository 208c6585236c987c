language: java
imports: [java.util.regex]
returns:
  java.util.regex.Pattern.compile: java.util.regex.Pattern
  java.util.regex.Pattern.matcher: java.util.regex.Matcher
behaviours:
  same: [java.util.regex.Pattern.compile]
concepts:
  - { concept: regex.pattern, call: ["java.util.regex.Pattern.{compile,matches}"], position: 0 }
  - { concept: regex.subject, call: ["java.util.regex.Pattern.{matcher,split,splitAsStream}"], position: 0 }
  - { concept: regex.subject, call: [java.util.regex.Pattern.matches], position: 1 }
  - { concept: costly.object, call: [java.util.regex.Pattern.compile] }
