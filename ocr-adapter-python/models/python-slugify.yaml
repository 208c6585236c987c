language: python
package: python-slugify
imports: [slugify]
behaviours:
  clean: [slugify.slugify]
