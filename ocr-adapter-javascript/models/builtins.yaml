# What the language's own text, collections and control calls do.
language: javascript
unchecked:
  # Nodemailer's method, an environment variable, and the syntax of templates.
  - "*.sendMail"
  - process.env.NODE_TLS_REJECT_UNAUTHORIZED
  - v-html
  - "@html"
behaviours:
  position: ["*.indexOf"]
  same:
    - Promise.{resolve,all,race,allSettled}
    - Object.{freeze,seal,create}
    - Array.from
    - "{structuredClone,RegExp,Set,Map}"
    - "*.{bind,catch,finally}"
  derive: ["*.{join,concat,padStart,padEnd,decode,encode,exec}"]
  concat: [URL]
  part: ["*.{slice,substring,substr,split}"]
  character: ["*.charAt"]
  host: ["*.{hostname,host,origin}"]
  clean:
    - "{parseInt,parseFloat,Number,Boolean,BigInt,Date,isNaN}"
    - Array.isArray
    - Number.{parseInt,parseFloat}
    - Math.{floor,ceil,round,abs,min,max,trunc}
    - "*.{length,size,lastIndexOf,endsWith,digest,toFixed,toISOString,getTime}"
  replace: ["*.{replace,replaceAll}"]
  list: [Array.of]
  append: ["*.{push,add}"]
  prepend: ["*.unshift"]
  put:
    - "*.{set,append}"
    - Reflect.set
  get:
    - "*.{get,at}"
    - Reflect.get
  remove: ["*.{pop,delete}"]
  remove-first: ["*.shift"]
  keys:
    - Object.keys
    - "*.keys"
  values:
    - Object.values
    - "*.values"
  entries:
    - Object.entries
    - "*.entries"
  clear: ["*.clear"]
  merge: [Object.assign]
  contains:
    - "*.{includes,has,hasOwnProperty}"
    - Object.hasOwn
  starts-with: ["*.startsWith"]
  searches: ["*.{test,match}"]
  validates: ["Number.{isInteger,isSafeInteger,isFinite}"]
  invoke: ["*.call"]
  invoke-with-list: ["*.apply"]
  transform: ["*.{map,flatMap,then}"]
  collect: [Promise]
  filter: ["*.filter"]
  find: ["*.find"]
  any: ["*.some"]
  fold: ["*.{reduce,reduceRight}"]
  every: ["*.every"]
  exit: [process.exit]
concepts:
  - { concept: code.text, call: [eval], position: 0 }
  - { concept: code.text, call: [Function], position: 0, onward: true }
  - { concept: code.module, call: [require, import], position: 0 }
  - { concept: regex.pattern, call: [RegExp], position: 0 }
  - { concept: regex.subject, call: ["*.{test,exec}"], position: 0 }
  - { concept: regex.subject, call: ["*.{match,matchAll,replace,replaceAll,split,search}"], receiver: true }
  - { concept: value.search, call: ["*.{find,findLast,match}"] }
  - { concept: future.executor, call: [Promise], position: 0 }
  - { concept: random.weak, call: [Math.random] }
  - { concept: number.float, call: [parseFloat, Number.parseFloat] }
  - { concept: debugger, call: [debugger] }
  - { concept: console.print, call: ["console.{log,dir}"] }
  - { concept: log.message, call: ["console.{log,trace,debug,info,warn,error}"], position: 0, onward: true }
  # Browsers and Node end a `fetch` that stalls, so it is no `http.request`.
  - { concept: http.url, call: [fetch], position: 0 }
  - { concept: async.call, call: [fetch] }
  - { concept: network.call, call: [fetch, "*.sendMail"] }
  - { concept: url.escaped, call: [encodeURIComponent, URLSearchParams.toString] }
  - { concept: tls.verify, field: [process.env.NODE_TLS_REJECT_UNAUTHORIZED, "*.rejectUnauthorized"] }
  - { concept: html.content, field: ["*.{innerHTML,outerHTML,srcdoc}"] }
  - { concept: html.content, call: ["*.{createContextualFragment,setHTMLUnsafe}"], position: 0 }
  - { concept: html.content, call: ["*.insertAdjacentHTML"], position: 1 }
  # Vue's and Svelte's, which the adapter reads as calls.
  - { concept: html.content, call: [v-html, "@html"], position: 0 }
