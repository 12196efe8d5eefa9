# Name each of your .md or .ipynb files here, without its suffix. Names that begin with
# hqwidgets/ are the Living Rulebook's chapters: delete those that you have no use for.
format: jb-book
root: index
parts:
  - caption: Our table
    chapters:
      - file: << chapter >>
      - file: hqwidgets/our-rules
  - caption: HQ2
    chapters:
      - file: hqwidgets/hq2-first
      - file: hqwidgets/hq2-basics
      - file: hqwidgets/hq2-melee
      - file: hqwidgets/hq2-wounds
      - file: hqwidgets/hq2-healing
      - file: hqwidgets/hq2-facing
      - file: hqwidgets/hq2-other-factors
      - file: hqwidgets/table-hq2
  - caption: PostQuimeria
    chapters:
      - file: hqwidgets/pq-first
      - file: hqwidgets/pq-turn
      - file: hqwidgets/pq-rolling
      - file: hqwidgets/pq-attacking
      - file: hqwidgets/pq-forcing
      - file: hqwidgets/pq-tables
      - file: hqwidgets/pq-duel
      - file: hqwidgets/table-pq
  - caption: Reference
    chapters:
      - file: hqwidgets/house-rules
      - file: hqwidgets/glossary
