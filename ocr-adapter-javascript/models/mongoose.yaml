language: javascript
package: mongoose
imports: [mongoose]
returns:
  mongoose.model: mongoose.Model
  mongoose.Connection.model: mongoose.Model
  mongoose.{createConnection,connection}: mongoose.Connection
  mongoose.Connection.collection: mongodb.Collection
  mongoose.Model.collection: mongodb.Collection
behaviours:
  clean:
    - mongoose.Types.ObjectId
    - mongoose.Model.find
  validates: [mongoose.isObjectIdOrHexString]
concepts:
  - concept: nosql.filter
    call:
      - mongoose.Model.{find,exists}
      - "*.{findOne,findOneAndUpdate,findOneAndReplace,findOneAndDelete,updateOne}"
      - "*.{updateMany,replaceOne,deleteOne,deleteMany,countDocuments}"
    position: 0
  - { concept: nosql.escaped, call: [mongoose.sanitizeFilter] }
  - { concept: code.text, call: ["*.{find,findOne}"], position: 0, option: $where }
  - { concept: code.text, call: [mongoose.Model.$where], position: 0 }
  - concept: record.fields
    call:
      - mongoose.Model
      - mongoose.Model.{create,insertMany}
    position: 0
  - concept: record.fields
    call: ["mongoose.Model.{updateOne,updateMany,findOneAndUpdate,findByIdAndUpdate}"]
    position: 1
  - { concept: db.read, call: ["mongoose.Model.{find,findOne,findById,countDocuments,exists}"] }
  - { concept: connect.timeout, call: [mongoose.connect], option: connectTimeoutMS }
  - { concept: time.milliseconds, call: [mongoose.connect], option: connectTimeoutMS }
  - { concept: tls.skip-verify, call: ["mongoose.{connect,createConnection}"], option: tlsAllowInvalidCertificates }
  - { concept: tls.skip-verify, call: ["mongoose.{connect,createConnection}"], option: tlsInsecure }
  - concept: db.write
    call:
      - mongoose.Model.{create,save}
      - "*.{insertMany,bulkWrite,bulkSave,updateOne,updateMany,replaceOne,deleteOne,deleteMany,findOneAndUpdate}"
      - "*.{findOneAndReplace,findOneAndDelete,findByIdAndUpdate,findByIdAndDelete}"
  - { concept: db.query, call: ["mongoose.Model.{aggregate,distinct,estimatedDocumentCount}"] }
