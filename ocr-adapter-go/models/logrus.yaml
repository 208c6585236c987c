language: go
package: github.com/sirupsen/logrus
imports: [github.com/sirupsen/logrus]
returns:
  github.com/sirupsen/logrus.{New,StandardLogger}: github.com/sirupsen/logrus.Logger
  github.com/sirupsen/logrus.{WithField,WithFields,WithError,WithContext}: github.com/sirupsen/logrus.Entry
  github.com/sirupsen/logrus.Entry.{WithField,WithFields,WithError,WithContext}: github.com/sirupsen/logrus.Entry
extends:
  github.com/sirupsen/logrus.{Logger,FieldLogger}: github.com/sirupsen/logrus.Entry
concepts:
  - concept: log.message
    call:
      - github.com/sirupsen/logrus.{Debug*,Info*,Warn*,Error*,Print*,WithField,WithFields}
      - github.com/sirupsen/logrus.Entry.{Debug*,Info*,Warn*,Error*,Print*,WithField,WithFields}
    position: 0
    onward: true
  - concept: format.none
    call:
      - github.com/sirupsen/logrus.{Debug,Info,Warn,Warning,Error,Fatal}
      - github.com/sirupsen/logrus.Entry.{Debug,Info,Warn,Warning,Error,Fatal}
