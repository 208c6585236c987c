# What text, collections and control calls do with their data.
language: rust
behaviours:
  same:
    - "{Ok,Some,Box.new,std.path.Path.new,String.from,std.sync.Arc.new,std.rc.Rc.new,std.sync.Mutex.new,std.cell.RefCell.new,regex.Regex.new}"
    - "*.{unwrap,expect,unwrap_or_default,clone,cloned,as_ref,as_mut,as_str,as_deref,as_path,copied,to_owned,into,into_inner,map_err,context,with_context,ok,ok_or,ok_or_else,lock,borrow,borrow_mut,iter,into_iter,collect}"
  derive: ["*.{join,unwrap_or,or,decode,encode,chain,with_file_name}"]
  concat: [format, format_args, concat]
  part: ["*.{split,splitn,split_once,rsplit,rsplit_once,split_whitespace,lines,extension}"]
  host: ["*.{host_str,domain}"]
  clean: ["*.{len,is_empty,count,ends_with,exists,finalize}", hex.encode, std.env.var, jsonwebtoken.decode]
  parse: ["*.parse", "uuid.Uuid.{parse_str,try_parse}", "{u8,u16,u32,u64,usize,i32,i64}.{from_str,from_str_radix}"]
  replace: ["*.replace"]
  list: [vec]
  append: ["*.{push_back,send}"]
  put: ["*.insert"]
  get: ["*.{get,get_mut}"]
  remove: ["*.{pop,remove}"]
  remove-first: ["*.pop_front"]
  item: ["*.{next,first,last,recv}"]
  keys: ["*.keys"]
  values: ["*.values"]
  clear: ["*.clear"]
  merge: ["*.extend"]
  # `push` is for paths and strings as well as for lists.
  absorb: ["*.{push,push_str,write_all}", write, writeln]
  fill: ["*.{read_to_string,read_to_end,read_line}"]
  contains: ["*.{contains,contains_key}"]
  equals: ["*.{eq,eq_ignore_ascii_case}"]
  starts-with: ["*.starts_with"]
  searches: ["*.is_match"]
  validates: ["*.{is_ascii_alphanumeric,is_ascii_alphabetic,is_ascii_digit,is_ascii_hexdigit,is_ascii_lowercase,is_alphanumeric,is_alphabetic,is_numeric,all}"]
  is-present: ["*.{is_some,is_ok}"]
  is-absent: ["*.{is_none,is_err}"]
  absent: [None, Err]
  transform: ["*.{map,and_then,filter_map,flat_map}"]
  filter: ["*.filter"]
  asserts: [assert, anyhow.ensure]
  exit: [panic, unreachable, todo, unimplemented, std.process.exit, anyhow.bail]
