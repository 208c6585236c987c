# The built-in functions, and methods of text, collections, paths and trees, whose type is seldom written down.
language: python
unchecked:
  # Other libraries' methods.
  - "*.{decode_content,xpath,one_or_none,decrypt}"
behaviours:
  position: ["*.find"]
  same:
    - "{iter,tuple,frozenset}"
    - "*.{copy,result}"
  derive: ["*.{join,joinpath,decode_content,group,groups,with_name,format_map,substitute,safe_substitute}"]
  part: ["*.{split,rsplit,partition,rpartition,splitlines}"]
  host: ["*.{netloc,hostname}"]
  clean:
    - "{len,bool,id,hash,type,isinstance,hasattr,ord,sum,round,abs,range}"
    - "*.{hexdigest,digest,hex,count,index,rfind,endswith,exists}"
    # Only the key's holder can choose what comes out.
    - "*.decrypt"
  parse: [int, float]
  strip-start: ["*.relative_to"]
  every: [all]
  any: [any]
  normalize: ["*.resolve"]
  format: ["*.format"]
  replace: ["*.replace"]
  list: [dict]
  append: ["*.{append,add,put,put_nowait}"]
  prepend: ["*.appendleft"]
  put:
    - "*.{set,setdefault,insert}"
    - setattr
  get:
    - "*.{get,getlist}"
    - getattr
  remove: ["*.pop"]
  remove-first: ["*.{popleft,get_nowait}"]
  item: [next]
  keys: ["*.keys"]
  values: ["*.values"]
  entries:
    - "*.items"
    - enumerate
  clear: ["*.clear"]
  merge: ["*.{extend,update}"]
  absorb: ["*.{write,writelines}"]
  starts-with: ["*.{startswith,is_relative_to}"]
  matches: ["*.fullmatch"]
  searches: ["*.{match,search}"]
  validates: ["*.{isdigit,isdecimal,isnumeric,isalpha,isalnum,isidentifier}"]
  transform: [map]
  filter: [filter]
  exit: ["{exit,quit}"]
concepts:
  - { concept: code.text, call: ["{eval,exec}"], position: 0 }
  - { concept: code.module, call: [__import__], position: 0, keyword: name }
  - { concept: file.path, call: [open], position: 0, keyword: file }
  - concept: file.path
    call: ["*.{read_text,read_bytes,write_text,write_bytes,unlink,rmdir,iterdir,rglob}"]
    receiver: true
  - { concept: xpath.query, call: ["*.xpath"], position: 0, keyword: _path }
  - { concept: resource.open, call: [open] }
  - { concept: blocking.file, call: [open] }
  - { concept: resource.borrower, call: ["{list,print}"] }
  - { concept: value.search, call: ["*.{first,one_or_none}"] }
  - { concept: error.broad, value: ["{Exception,BaseException}"] }
  - { concept: debugger, call: [breakpoint] }
  - { concept: console.print, call: [print] }
  - { concept: format.none, call: [print] }
  - { concept: format.braces, call: ["*.format"], receiver: true }
  - { concept: number.float, call: [float] }
  - { concept: number.float, value: [float] }
  - { concept: file.write, call: ["*.{write_text,rmdir}"] }
