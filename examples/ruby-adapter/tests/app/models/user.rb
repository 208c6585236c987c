class User < ApplicationRecord
  scope :in_city, ->(city) { where("city = '#{city}'") } # want: sql-injection

  def self.named(name)
    where("name = '#{name}'") # want: sql-injection
  end

  def self.safely_named(name)
    where("name = ?", name)
  end
end
