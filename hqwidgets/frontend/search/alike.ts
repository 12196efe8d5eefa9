// Everyday words that ask the same thing of any rule, and the forms that no ending explains.
// Both languages share a line. What players call one rule belongs in locales/*/search.toml.

export const ALIKE = [
  "ally friend buddy teammate companion comrade partner aliado amigo compañero colega",
  `enemy monster foe opponent creature mob orc goblin skeleton zombie ogre troll
   enemigo monstruo bicho rival oponente adversario criatura esqueleto trol`,
  "hero character barbarian dwarf elf héroe personaje pj bárbaro enano",
  `weapon sword axe blade dagger knife spear hammer mace club staff katana
   arma espada hacha daga cuchillo martillo maza porra bastón`,
  "armour mail chainmail helmet armadura cota malla casco yelmo coraza",
  `attack hit strike struck swing swung blow whack smack bash smash
   atacar golpear golpe pegar pegué zurrar atizar arrear`,
  "fight fought combat battle luchar pelear batalla",
  "move walk step advance mover muevo andar caminar avanzar desplazar",
  "leave irse voy vamos marcharse largarse pirarse",
  "flee fled huir huyo huye huyen huimos huyendo huida",
  "fall fell fallen caer cae caen caigo cayó caído",
  "lose lost perder",
  "see saw seen watch ver ve veo ves ven vemos vi vio visto viendo",
  "sleep slept nap dormir durmiendo siesta",
  "eat ate comer comido",
  "drink drank drunk quaff swig beber bebo",
  "choose chose chosen select decide elegir elijo elige escoger escojo",
  "life hp health vida pv salud",
  "miniature mini miniatura figura muñeco",
  "gm dm bm dj máster director",
  "wall pared muro tabique",
  "behind espalda detrás",
  "table chart",
  "two 2 twice dos",
  "three 3 tres",
  "no not without sin",
  "morir muerto murió palmar",
  "run ran",
  "shoot shot",
  "throw threw thrown toss hurl chuck",
  "hide hid",
  "wake woke awake",
  "bleed bled",
  "hold held",
  "bring brought",
];
