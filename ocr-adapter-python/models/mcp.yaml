language: python
package: mcp
imports: [mcp]
unchecked:
  # The server's name before version 2.
  - mcp.server.FastMCP
  - mcp.server.fastmcp.FastMCP
extends:
  mcp.server.{MCPServer,FastMCP}: mcp.server.mcpserver.MCPServer
  mcp.server.fastmcp.FastMCP: mcp.server.mcpserver.MCPServer
concepts:
  - { concept: remote-input, parameter_of: ["mcp.server.mcpserver.MCPServer.{tool,resource,prompt}"] }
  - { concept: remote-input, parameter_of_callback: [mcp.server.mcpserver.MCPServer.add_tool] }
