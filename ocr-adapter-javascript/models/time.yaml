language: javascript
concepts:
  - { concept: connect.timeout, call: &clients ["{mysql,mysql2,mysql2/promise}.{createConnection,createPool}", ioredis, ioredis.Redis, "undici.{Agent,Client,Pool}"], option: connectTimeout }
  - { concept: time.milliseconds, call: *clients, option: connectTimeout }
  - { concept: connect.timeout, call: &postgres ["pg.{Pool,Client}"], option: connectionTimeoutMillis }
  - { concept: time.milliseconds, call: *postgres, option: connectionTimeoutMillis }
  - { concept: connect.timeout, call: &mongo [mongoose.connect, mongodb.MongoClient], option: connectTimeoutMS }
  - { concept: time.milliseconds, call: *mongo, option: connectTimeoutMS }
  - { concept: connect.timeout, call: [axios.create], option: timeout }
  - { concept: time.milliseconds, call: [axios.create], option: timeout }
