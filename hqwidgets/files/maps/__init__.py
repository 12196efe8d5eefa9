"""Maps: HeroScribe quests and Universal VTT files, as boards."""
