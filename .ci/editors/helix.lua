-- Has Helix show a finding and apply its fix. Neovim is only the terminal that it runs in.

local CALL = "import requests; requests.get(url, timeout=5, verify=%s)"
vim.fn.writefile({ CALL:format("False") }, "app.py")

vim.o.columns = 160
local helix = vim.fn.jobstart({ "hx", "app.py:1:54" }, { term = true })

local function screen()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")
end

local function await(text)
  local is_shown = vim.wait(120000, function() return screen():find(text, 1, true) ~= nil end, 20)
  assert(is_shown, "waited in vain for " .. text .. " in:\n" .. screen())
end

await("security/tls-verification-disabled")
vim.fn.chansend(helix, " a")
await("Fix security/tls-verification-disabled")
vim.fn.chansend(helix, "\r")
await("verify=True")
vim.fn.chansend(helix, ":write-quit\r")
assert(vim.fn.jobwait({ helix }, 120000)[1] == 0, screen())
assert(vim.fn.readfile("app.py")[1] == CALL:format("True"))
io.write("Helix showed a finding and applied its fix\n")
