# What text, collections and control calls do with their data.
language: javascript
behaviours:
  same: ["Promise.{resolve,all,race,allSettled}", "Object.{freeze,seal,create}", "{Array.from,structuredClone,RegExp,Set,Map}", "{util,bluebird}.promisify", "*.{bind,catch,finally}"]
  derive: ["*.{join,concat,padStart,padEnd,decode,encode,exec}"]
  concat: ["{path,path.posix}.{join,resolve}", "{,url.}URL"]
  part: ["*.{slice,substring,substr,split}", path.extname]
  character: ["*.charAt"]
  host: ["*.{hostname,host,origin}"]
  clean:
    - "{parseInt,parseFloat,Number,Boolean,BigInt,Date,isNaN,Array.isArray}"
    - Number.{parseInt,parseFloat}
    - Math.{floor,ceil,round,abs,min,max,trunc}
    - fs.{existsSync,statSync}
    # What a signature has vouched for is no longer the sender's to choose.
    - "{jsonwebtoken.verify,jose.jwtVerify}"
    - "*.{length,size,indexOf,lastIndexOf,endsWith,digest,toFixed,toISOString,getTime}"
  format: [util.format]
  replace: ["*.{replace,replaceAll}"]
  list: [Array.of]
  append: ["*.{push,add}"]
  prepend: ["*.unshift"]
  put: ["*.{set,append}", Reflect.set]
  get: ["*.{get,at}", Reflect.get]
  remove: ["*.{pop,delete}"]
  remove-first: ["*.shift"]
  keys: [Object.keys, "*.keys"]
  values: [Object.values, "*.values"]
  entries: [Object.entries, "*.entries"]
  clear: ["*.clear"]
  merge: [Object.assign]
  contains: ["*.{includes,has,hasOwnProperty}", Object.hasOwn]
  starts-with: ["*.startsWith"]
  searches: ["*.{test,match}"]
  validates: ["Number.{isInteger,isSafeInteger,isFinite}", "validator.{isInt,isNumeric,isAlpha,isAlphanumeric,isUUID,isHexadecimal,isMongoId}", "net.{isIP,isIPv4}", uuid.validate]
  invoke: ["*.call"]
  invoke-with-list: ["*.apply"]
  transform: ["*.{map,flatMap,then}", react.useMemo]
  collect: [Promise]
  filter: ["*.filter"]
  find: ["*.find"]
  any: ["*.some"]
  fold: ["*.{reduce,reduceRight}"]
  every: ["*.every"]
  asserts: ["{assert,assert/strict,tiny-invariant}", assert.ok]
  exit: [process.exit, "next/navigation.{notFound,redirect,permanentRedirect}", koa.Context.throw]
