language: python
package: streamlit
imports: [streamlit]
extends:
  streamlit.sidebar: streamlit
concepts:
  - { concept: remote-input, call: ["streamlit.{text_input,text_area,chat_input}"] }
  - { concept: remote-input, value: [streamlit.query_params] }
