# The rarer forms of Ruby's syntax.
BEGIN { $count = 0 }
module Shop
  class Cart < ::Base
    attr_accessor :items, *EXTRA
    alias size count
    undef clear
    @@made, (LOW, *), other.high = 1r, [2i, ?é], *3..;
    def self.[](key, *, limit: 1, **nil, &) = find(key, *, &) rescue nil
    def all(&) = find(1, &
    )
    def total=(value) super end
    def pass(...) = super(...)
    private def each
      yield items&.first, %w[a b#{c}], %I[d e#{f}], :"g#{}", 'h' "#@i", /j#{k}/i, __FILE__
    rescue IOError, *ERRORS => @error
      retry if defined?(log) and not quiet
    else
      return 1, 2
    ensure
      raise Closed, <<~A.strip + <<~'B' unless (open; ready)
        #{name}\n
      A
        #{raw}
      B
    end
  end
end
double = ->(x, (y, z), *rest) { x.(y) << z }
case double.(1)
in Point[x, y] | [*, 0 | nil, *] if x then redo
in {name: String => name, "age": 1..9, **rest} unless name !~ /a/ then 1
in ^double then `ls #{x}`
else x => {y:}
end
case when 1, *list then :a else { x:, 1 => 2, **rest } end
for a, b in pairs do next 1 until a; end
begin a += 1 end while a < 3 ? rows.map(&:id) : rows[0] { |row; local| break }
__END__
text
