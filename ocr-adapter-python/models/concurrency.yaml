language: python
concepts:
  - { concept: lock.object, call: ["{threading,multiprocessing,asyncio}.{Lock,RLock}"] }
  - { concept: lock.acquire, call: ["{threading,multiprocessing,asyncio}.{Lock,RLock}.acquire"] }
  - { concept: lock.release, call: ["{threading,multiprocessing,asyncio}.{Lock,RLock}.release"] }

  - concept: blocking.call
    call:
      - time.sleep
      - "{requests,requests.Session,httpx,httpx.Client}.{get,post,put,patch,delete,head,options,request}"
      - urllib.request.{urlopen,urlretrieve}
      - subprocess.{run,call,check_call,check_output,getoutput,Popen.wait,Popen.communicate}
      - os.system
      - smtplib.{SMTP,SMTP_SSL}.{sendmail,send_message}
      - "{psycopg2,pymysql,MySQLdb,mysql.connector}.connect"
  - { concept: blocking.file, call: [open, "pathlib.Path.{read_text,read_bytes,write_text,write_bytes}", "shutil.{copy,copy2,copyfile,copytree,move,rmtree}"] }
  - concept: async.call
    call:
      - asyncio.{sleep,wait,wait_for,to_thread,Queue.get,Queue.put,Queue.join,Event.wait,Lock.acquire,Semaphore.acquire}
      - "{anyio,trio}.sleep"
      - httpx.AsyncClient.{get,post,put,patch,delete,head,request,aclose}
      - aiohttp.ClientSession.close
      - sqlalchemy.ext.asyncio.AsyncSession.{commit,rollback,flush,refresh,execute,delete}
  - { concept: task.wait-all, call: ["asyncio.{gather,wait}"] }
  - { concept: task.timeout, call: ["asyncio.{wait_for,timeout,timeout_at}", async_timeout.timeout, "anyio.{fail_after,move_on_after}"] }
  - { concept: task.timeout, call: [asyncio.wait], keyword: timeout }
