class UsersController < ApplicationController
  COLUMNS = %w[name email].freeze

  def pasted
    User.where("name = '#{params[:name]}'") # want: sql-injection
    User.active.order("name " + params[:direction]) # want: sql-injection
    User.find_by_sql("SELECT * FROM users WHERE id = %s" % params[:id]) # want: sql-injection
    User.order(Arel.sql(request.headers["X-Sort"])) # want: sql-injection
    User.where("email = '#{user_params[:email].strip}'") # want: sql-injection
    ActiveRecord::Base.connection.execute(<<~SQL.squish) # want: sql-injection
      TRUNCATE #{cookies[:table]}
    SQL
  end

  def appended
    sql = +"DELETE FROM users WHERE active"
    sql << " AND tag = '#{params[:tag]}'"
    ApplicationRecord.connection.execute(sql) # want: sql-injection
  end

  def added_in_a_block
    condition = "active"
    params[:tags].each { |tag| condition += " AND tag = '#{tag}'" }
    User.where(condition) # want: sql-injection
  end

  def through_other_files
    User.named(params[:name])
    User.in_city(params[:city])
    User.safely_named(params[:name])
    UserSearch.new(params[:term]).results
  end

  def bound
    User.where(name: params[:name])
    User.where("name LIKE ?", "%#{params[:name]}%")
    User.where(["name LIKE ?", "%#{params[:name]}%"])
    User.where("users.name" => "#{params[:name]}!", column => "#{params[:name]}!")
    User.where(user_params)
    condition = ["name LIKE ?"]
    condition << "%#{params[:name]}%"
    User.where(condition)
  end

  def made_harmless
    User.where("id = #{params[:id].to_i}")
    User.where("id IN (#{params[:ids].map(&:to_i).join(',')})")
    User.where("name = #{User.connection.quote(params[:name])}")
    User.where("team_id = #{Team.find(params[:id]).owner_id}")
    User.order("name #{params[:direction] == 'up' ? 'ASC' : 'DESC'}")
  end

  def checked
    return unless COLUMNS.include?(params[:by])
    User.order("#{params[:by]} DESC")
  end

  def matched
    raise ArgumentError if params[:id] !~ /\A\d+\z/
    User.where("id = #{params[:id]}")
  end

  private

  def user_params
    params.require(:user).permit(:email)
  end
end
