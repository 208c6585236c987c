# What text, collections and control calls do with their data.
language: python
behaviours:
  same: [re.compile, urllib.request.Request, iter, tuple, frozenset, "copy.{copy,deepcopy}", "asyncio.{run,create_task,ensure_future,wait_for}", "*.{copy,result}"]
  derive: ["*.{join,joinpath,decode_content,group,groups,with_name,format_map,substitute,safe_substitute}", os.path.realpath]
  concat: [os.path.join, posixpath.join]
  part: ["*.{split,rsplit,partition,rpartition,splitlines}", os.path.splitext]
  host: ["*.{netloc,hostname}"]
  clean:
    - "{len,bool,id,hash,type,isinstance,hasattr,ord,any,all,sum,round,abs,range}"
    # What a signature has vouched for is no longer the sender's to choose.
    - "{jwt.decode,jose.jwt.decode,django.core.signing.loads}"
    - os.path.{exists,isfile,isdir,getsize}
    - "{os.getenv,os.environ.get}"
    - "{base64.b16encode,base64.b32encode,base64.urlsafe_b64encode,binascii.hexlify}"
    - "{django.utils.text,slugify}.slugify"
    - django.utils.dateparse.{parse_date,parse_datetime}
    - "*.{hexdigest,digest,hex,count,index,find,rfind,endswith,exists}"
  parse: [int, float, "*.relative_to", bson.ObjectId, uuid.UUID, decimal.Decimal, "ipaddress.{ip_address,ip_network,IPv4Address}", "datetime.{date,datetime}.{fromisoformat,strptime}"]
  format: ["*.format"]
  replace: ["*.replace", re.sub]
  list: [dict, asyncio.gather]
  append: ["*.{append,add,put,put_nowait}"]
  prepend: ["*.{appendleft}"]
  put: ["*.{set,setdefault,insert}", setattr]
  get: ["*.{get,getlist}", getattr]
  remove: ["*.pop"]
  remove-first: ["*.{popleft,get_nowait}"]
  item: [next, random.choice, secrets.choice]
  keys: ["*.keys"]
  values: ["*.values"]
  entries: ["*.items", enumerate]
  clear: ["*.clear"]
  merge: ["*.{extend,update}"]
  absorb: ["*.{write,writelines}"]
  starts-with: ["*.{startswith,is_relative_to}"]
  matches: [re.fullmatch, "*.fullmatch"]
  searches: ["re.{match,search}", "*.{match,search}"]
  validates: ["*.{isdigit,isdecimal,isnumeric,isalpha,isalnum,isidentifier}"]
  transform: [map]
  filter: [filter]
  fold: [functools.reduce]
  start: ["{threading.Thread,multiprocessing.Process}.start"]
  exit: ["{sys.exit,os._exit,exit,quit}", "{flask,werkzeug.exceptions,flask_restful,flask_restx}.abort"]
