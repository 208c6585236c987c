language: python
concepts:
  - { concept: time.now, call: ["datetime.datetime.{now,utcnow,today}"] }
  - { concept: time.zone, call: [datetime.datetime.now], position: 0, keyword: tz }

  - { concept: connect.timeout, call: &requests ["{requests,requests.Session}.{get,post,put,patch,delete,head,request}", socket.create_connection], keyword: timeout }
  - { concept: time.seconds, call: *requests, keyword: timeout }
  - { concept: connect.timeout, call: &split [httpx.Timeout, "urllib3.{,util.}Timeout", aiohttp.ClientTimeout], keyword: connect }
  - { concept: time.seconds, call: *split, keyword: connect }
  - { concept: connect.timeout, call: &named ["{pymysql,MySQLdb,mysql.connector}.connect", "botocore.{config,client}.Config"], keyword: connect_timeout }
  - { concept: time.seconds, call: *named, keyword: connect_timeout }
  - { concept: connect.timeout, call: [pymongo.MongoClient], keyword: connectTimeoutMS }
  - { concept: time.milliseconds, call: [pymongo.MongoClient], keyword: connectTimeoutMS }
