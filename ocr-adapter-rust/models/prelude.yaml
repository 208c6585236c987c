# What text, collections and control calls do with their data.
language: rust
unchecked:
  # Other libraries' methods.
  - "*.{host_str,decrypt,insecure_disable_signature_validation}"
behaviours:
  copy: ["*.{clone,to_owned,to_path_buf}"]
  same:
    - "{Ok,Some}"
    - Box.new
    - String.from
    - std.sync.Arc.new
    - std.sync.Mutex.new
    - std.rc.Rc.new
    - std.cell.RefCell.new
    - "*.{unwrap,expect,unwrap_or_default,map_err,context,with_context,ok,ok_or,ok_or_else}"
    - "*.{cloned,copied,into,into_inner,into_owned,lock,borrow,borrow_mut}"
    - "*.{as_ref,as_mut,as_str,as_os_str,as_deref,as_path,iter,into_iter,collect}"
  derive: ["*.{join,unwrap_or,or,decode,encode,chain,with_file_name}"]
  normalize: ["*.canonicalize"]
  concat: [format, format_args, concat]
  part: ["*.{split,splitn,split_once,rsplit,rsplit_once,split_whitespace,lines,extension,components}"]
  host: ["*.{host_str,domain}"]
  # Only the key's holder can choose what is decrypted.
  clean: ["*.{len,is_empty,count,ends_with,exists,finalize,decrypt}", std.env.var]
  parse:
    - "*.parse"
    - u8.{from_str,from_str_radix}
    - u16.{from_str,from_str_radix}
    - u32.{from_str,from_str_radix}
    - u64.{from_str,from_str_radix}
    - usize.{from_str,from_str_radix}
    - i32.{from_str,from_str_radix}
    - i64.{from_str,from_str_radix}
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
  validates:
    - "*.{is_alphanumeric,is_alphabetic,is_numeric,is_ascii_digit,is_ascii_hexdigit}"
    - "*.{is_ascii_alphanumeric,is_ascii_alphabetic,is_ascii_lowercase,is_ascii_uppercase}"
  is-present: ["*.{is_some,is_ok}"]
  is-absent: ["*.{is_none,is_err}"]
  absent: [None, Err]
  transform: ["*.{map,and_then,filter_map,flat_map}"]
  filter: ["*.filter"]
  find: ["*.find"]
  any: ["*.any"]
  every: ["*.all"]
  asserts: [assert]
  exit: [panic, unreachable, todo, unimplemented, std.process.exit]
concepts:
  # A lock passes for what it holds, so its methods have no name of their own.
  - { concept: lock.guard, call: ["*.{lock,read,write}"] }
  - { concept: file.name-only, call: ["*.{file_stem,extension}"] }
  # Only jsonwebtoken has a method of this name.
  - { concept: jwt.unverified, call: ["*.insecure_disable_signature_validation"] }
  - { concept: debugger, call: [dbg] }
  - { concept: console.print, call: [println, eprintln] }
  - { concept: deprecation, call: [deprecated] }
  - { concept: number.float, value: [f32, f64] }
