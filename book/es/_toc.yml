format: jb-book
root: index
parts:
  - caption: HQ2
    chapters:
      - file: hq2-basics
      - file: hq2-melee
