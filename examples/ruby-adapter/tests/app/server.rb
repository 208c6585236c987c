require "sinatra"
require_relative "lib/tools"

LITE = SQLite3::Database.new("shop.db")

get "/rows" do
  LITE.execute("PRAGMA " + params["name"]) # want: sql-injection
  LITE.execute("SELECT * FROM t WHERE a = ?", [params["a"]])
  client = Mysql2::Client.new(host: "db")
  client.query("SHOW #{params[:what]}") # want: sql-injection
  client.query("SELECT * FROM t WHERE a = '#{client.escape(params[:a])}'")
end

post "/run" do
  system("ls #{params[:dir]}") # want: command-injection
  exec "ls " + params[:dir] # want: command-injection
  %x(ls #{params[:dir]}) # want: command-injection
  Open3.capture2("ls #{request.body.read}") # want: command-injection
  system("sh", "-c", "ls #{params[:dir]}") # want: command-injection
  system(ping_command(params[:host])) # want: command-injection
  archive(params[:dir])
  unpack(params[:file])
end

post "/safe" do
  system("ls", params[:dir])
  Open3.capture2("grep", "-c", params[:word], "log")
  IO.popen(["ls", params[:dir]])
  system("ls #{params[:dir].shellescape}")
  system(["ls", params[:dir]].shelljoin)
  archive_safely(params[:dir])
  halt 400 unless params[:unit].match?(/\A\w+\z/)
  system("service #{params[:unit]} status")
end

class Probe
  def call(env)
    host = Rack::Request.new(env).params["host"]
    IO.popen("ping #{host}") # want: command-injection
  end
end
