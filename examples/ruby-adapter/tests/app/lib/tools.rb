def archive(folder)
  `tar cf out.tar #{folder}` # want: command-injection
end

def archive_safely(folder)
  `tar cf out.tar #{Shellwords.escape(folder)}`
end

def quietly
  yield
end

def unpack(file)
  quietly { system("tar xf #{file}") } # want: command-injection
end

def ping_command(host)
  "ping #{host.strip}"
rescue NoMethodError
  "true"
end
