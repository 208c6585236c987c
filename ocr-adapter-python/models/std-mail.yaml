language: python
imports: [smtplib, imaplib, ftplib]
extends:
  smtplib.SMTP_SSL: smtplib.SMTP
  imaplib.IMAP4_SSL: imaplib.IMAP4
  ftplib.FTP_TLS: ftplib.FTP
concepts:
  - concept: credential
    call:
      - smtplib.SMTP.login
      - imaplib.IMAP4.login
    position: 1
    keyword: password
  - { concept: credential, call: [ftplib.FTP.login], position: 1, keyword: passwd }
  - { concept: network.call, call: ["smtplib.SMTP.{sendmail,send_message}"] }
  - { concept: blocking.call, call: ["smtplib.SMTP.{sendmail,send_message}"] }
