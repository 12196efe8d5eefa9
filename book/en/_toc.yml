format: jb-book
root: index
defaults:
  titlesonly: false
parts:
  - caption: HQ2
    chapters:
      - file: hq2-first
      - file: hq2-basics
      - file: hq2-melee
      - file: hq2-wounds
      - file: hq2-healing
      - file: hq2-facing
      - file: hq2-other-factors
  - caption: PostQuimeria
    chapters:
      - file: pq-first
      - file: pq-turn
      - file: pq-rolling
      - file: pq-attacking
      - file: pq-forcing
      - file: pq-tables
      - file: pq-duel
  - caption: At the table
    chapters:
      - file: table-hq2
      - file: table-pq
      - file: preparing
      - file: numbers
      - file: house-rules
      - file: our-rules
      - file: own-files
  - caption: Reference
    chapters:
      - file: aid-hq2
      - file: aid-pq
      - file: sheet-hq2
      - file: sheet-pq
      - file: glossary
      - file: rulings
      - file: errata
  - caption: Python
    chapters:
      - file: cookbook
      - file: api
