language: go
imports: [fmt]
behaviours:
  concat: [fmt.Sprint]
  format: ["fmt.{Sprintf,Errorf}"]
  absorb: ["fmt.{Fprint,Fprintf,Fprintln}"]
  fill: [fmt.Sscanf]
concepts:
  - { concept: stream.text, call: ["fmt.{Fprint,Fprintf,Fprintln}"], position: 1, onward: true }
  - { concept: format.percent, call: ["fmt.{Printf,Sprintf,Errorf}"], position: 0 }
  - { concept: format.percent, call: [fmt.Fprintf], position: 1 }
  - { concept: format.none, call: ["fmt.{Print,Println,Sprint,Sprintln,Fprint,Fprintln}"] }
  - { concept: console.print, call: ["fmt.{Print,Println,Printf}"] }
  - { concept: resource.borrower, call: ["fmt.{Fprint,Fprintf,Fprintln}"] }
