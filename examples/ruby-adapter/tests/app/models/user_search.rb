class UserSearch
  attr_reader :term, :params

  def initialize(term)
    @term = term
    @params = { limit: 10 }
    @db = PG.connect(dbname: "shop")
  end

  def results
    @db.exec("TABLE #{term}") # want: sql-injection
    @db.exec_params("SELECT * FROM users WHERE name = $1", [term])
    @db.exec("SELECT * FROM users LIMIT #{params[:limit]}")
  end
end
