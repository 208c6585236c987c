language: rust
concepts:
  # A lock passes for what it holds, so its methods have no name of their own.
  - { concept: lock.guard, call: ["*.{lock,read,write}"] }

  - concept: blocking.call
    call:
      - std.thread.sleep
      - reqwest.blocking.{get,Client.get,Client.post,Client.put,Client.patch,Client.delete}
      - ureq.{get,post}
      - std.process.Command.{output,status}
      - std.net.TcpStream.{connect,connect_timeout}
      - futures.executor.block_on
  - { concept: blocking.file, call: ["std.fs.{read,read_to_string,write,copy,remove_dir_all}"] }
  - { concept: async.call, call: ["tokio.{time.sleep,time.sleep_until,time.timeout,task.yield_now}", "tokio.fs.{write,remove_file,remove_dir_all,create_dir_all,rename,copy}"] }
  - { concept: task.wait-all, call: ["{futures,futures_util}.future.{join_all,try_join_all}"] }
  - { concept: task.timeout, call: ["{tokio.time,async_std.future}.{timeout,timeout_at}"] }
