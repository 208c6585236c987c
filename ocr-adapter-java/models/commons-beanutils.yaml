language: java
package: commons-beanutils:commons-beanutils
imports: [org.apache.commons.beanutils]
concepts:
  - concept: record.fields
    call:
      - org.apache.commons.beanutils.BeanUtils.populate
      - org.apache.commons.beanutils.BeanUtilsBean.populate
    position: 1
