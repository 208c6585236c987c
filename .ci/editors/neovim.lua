-- Types a mistake into Neovim, then reads its rule, fixes it and suppresses it.

local RULE = "security/tls-verification-disabled"
local CALL = 'requests.get("😀é", timeout=5, verify=%s)'

local function await(what, condition)
  assert(vim.wait(120000, condition, 20), "waited in vain for " .. what)
end

local function await_findings(count)
  await(count .. " findings", function() return #vim.diagnostic.get(0) == count end)
end

local function apply(title)
  local tick = vim.b.changedtick
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action) return vim.startswith(action.title, title) end,
  })
  await(title, function() return vim.b.changedtick ~= tick end)
end

local function type_mistake()
  vim.api.nvim_buf_set_lines(0, 0, -1, true, { "import requests", CALL:format("False") })
  await_findings(1)
  local found = vim.diagnostic.get(0)[1]
  assert(found.code == RULE, found.code)
  local code = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})
  assert(code[1] == "False", code[1])
  vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
end

local ending
vim.lsp.config("ocr", { on_exit = function(code, signal) ending = { code, signal } end })

vim.cmd.edit("naïve [1].py")
vim.bo.fileformat = "dos"
type_mistake()

vim.lsp.buf.hover()
await("the hover", function() return vim.b.lsp_floating_preview ~= nil end)
local page = vim.api.nvim_buf_get_lines(vim.fn.winbufnr(vim.b.lsp_floating_preview), 0, -1, true)
assert(page[1]:find(RULE, 1, true), page[1])

apply("Fix " .. RULE)
assert(vim.fn.getline(2) == CALL:format("True"), vim.fn.getline(2))
await_findings(0)

type_mistake()
apply("Suppress " .. RULE)
assert(vim.fn.getline(2) == "# ocr-ignore: " .. RULE .. " -- give the reason here")
await_findings(0)
assert(vim.fn.filereadable(vim.fn.expand("%")) == 0, "the file was written")

vim.lsp.get_clients({ name = "ocr" })[1]:stop()
await("the server's end", function() return ending ~= nil end)
assert(vim.deep_equal(ending, { 0, 0 }), vim.inspect(ending))
io.write("Neovim showed a finding, and applied its fix and its suppression\n")
