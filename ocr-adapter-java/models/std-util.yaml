language: java
imports: [java.util]
behaviours:
  same:
    - java.util.Objects.requireNonNull
    - java.util.Optional.{of,ofNullable}
    - java.util.Collections.{unmodifiableList,unmodifiableSet,unmodifiableMap,unmodifiableCollection}
    - java.util.Collections.{synchronizedList,synchronizedSet,synchronizedMap,synchronizedCollection}
    - java.util.List.copyOf
    - java.util.Set.copyOf
    - java.util.Map.copyOf
  clean: [java.util.UUID.nameUUIDFromBytes]
  parse: [java.util.UUID.fromString]
  list:
    - java.util.Arrays.asList
    - java.util.List.of
    - java.util.Set.of
    - java.util.stream.Stream.of
    - java.util.Collections.{singleton,singletonList}
  put:
    - java.util.Map.replace
    - java.util.HashMap.replace
  remove-first:
    - java.util.Queue.remove
    - java.util.Deque.remove
  equals: [java.util.Objects.equals]
  is-present: [java.util.Objects.nonNull]
  is-absent: [java.util.Objects.isNull]
  setting:
    - java.util.Properties.getProperty
    - java.util.ResourceBundle.getString
concepts:
  - concept: map.single-lock
    call:
      - java.util.Collections.synchronizedMap
      - java.util.Hashtable
  - { concept: resource.borrower, call: ["java.util.Properties.{load,store}"] }
  - { concept: random.weak-generator, call: ["java.util.{Random,SplittableRandom}"] }
  - concept: random.draw
    call:
      - java.util.Random.{next*,ints,longs,doubles}
      - java.util.SplittableRandom.{next*,ints,longs,doubles}
