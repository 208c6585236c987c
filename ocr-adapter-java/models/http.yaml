language: java
