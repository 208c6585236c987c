# What Ruby's own methods do with their data. Any other method's result derives from its receiver.
language: ruby
behaviours:
  same: ["*.{freeze,dup,clone,presence,to_a,to_h}"]
  clean:
    - "*.{to_i,to_f,to_r,to_d,to_date,to_time,size,length,count,hexdigest,parameterize,presence_in}"
    - "Digest.{MD5,SHA1,SHA256,SHA512}.hexdigest"
  parse: [Integer, Float, "{Date,Time,DateTime}.{parse,iso8601,strptime}"]
  derive: ["*.{join,merge,to_s}"]
  concat: [File.join]
  part: ["*.{split,partition,lines}", File.extname]
  format: [format, sprintf]
  replace: ["*.{gsub,sub,tr}"]
  append: ["*.{push,append}"]
  absorb: ["*.{<<,concat}"]
  get: ["*.{fetch,dig}"]
  keys: ["*.keys"]
  values: ["*.values"]
  transform: ["*.{map,collect,flat_map,filter_map}"]
  every: ["*.all?"]
  contains: ["*.{include?,member?,key?,has_key?}"]
  starts-with: ["*.start_with?"]
  searches: ["*.{=~,match,match?}"]
  validates: ["*.in?"]
  is-absent: ["*.nil?"]
  exit: [exit, abort, fail]
