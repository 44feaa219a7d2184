# Spanish adjectives and adverbs. rules/MORPHOLOGY.md explains the notation.
endings: >-
  o a os as, e e es es, a a as as, l l les les, r r res res, z z ces ces, n n nes nes, í í íes íes, ú ú úes úes,
  or ora ores oras, ón ona ones onas, án ana anes anas, ín ina ines inas, és esa eses esas, ete eta etes etas,
  ote ota otes otas, ún ún unes unes, ín ín ines ines, és és eses eses, s s ses ses
irregular: >-
  joven joven jóvenes jóvenes, virgen virgen vírgenes vírgenes, español española españoles españolas,
  andaluz andaluza andaluces andaluzas, marrón marrón marrones marrones, cortés cortés corteses corteses,
  mejor mejor mejores mejores, mayor mayor mayores mayores, gay gay gais gais
invariable: >-
  gratis estándar extra isósceles online trans multimedia porno antidisturbios antidroga anticorrupción naranja rosa
  violeta púrpura más menos
short: {buen: bueno, mal: malo, gran: grande, primer: primero, tercer: tercero}
telltale_endings: >-
  ble al ante ente iente ista il ense oso ivo ico az ísimo ular
plain: >-
  grande verde pobre joven menor peor superior inferior anterior posterior interior exterior gris azul fiel cruel
  dulce suave leve breve firme libre triste alegre fuerte enorme común feliz útil clave similar familiar popular
  escolar militar nuclear solar polar lunar agrícola indígena idiota hipócrita rebelde salvaje cobarde humilde demente
  vehemente clemente inclemente célebre fúnebre lúgubre ilustre infame insigne solemne torpe grave simple doble cursi
  múltiple árabe terrestre celeste silvestre campestre ecuestre afín estelar bilingüe infiel pulmonar preescolar
  conforme acre limítrofe inerte inmune agridulce impar dispar mediocre unánime perenne tenue precoz veloz atroz feroz
  impune endeble inerme indemne incólume acorde medio listo moreno izquierdo rubio liso hueco calvo redondo mudo
  turbio peludo graso ronco raso minúsculo sacro rosado delantero trasero entusiasta suicida demócrata patriota
  cosmopolita hindú belga adjunto disperso junto cuarto quinto décimo desnudo despierto bendito intermedio anexo
  bienvenido mariano salubre
derived: 0 mente, a ísima, e ísimo
adverb_ending: mente
adverbs: >-
  bien mal muy mucho poco más menos bastante demasiado casi apenas siempre nunca jamás ya aún todavía hoy ayer mañana
  ahora antes después luego pronto tarde temprano aquí allí ahí allá acá cerca lejos dentro fuera arriba abajo delante
  detrás encima debajo así también tampoco quizá quizás acaso solo sólo además incluso entonces despacio deprisa
  enseguida adrede mejor peor tan tanto alrededor adelante atrás asimismo mientras anoche antaño gratis nada claro
  igual primero justo siquiera afuera recién aparte adentro enfrente inclusive viceversa entretanto aun rápido alto
  bajo fuerte
examples: >-
  bonito bonita bonitos bonitas, feliz feliz felices felices, trabajador trabajadora trabajadores trabajadoras,
  alemán alemana alemanes alemanas, común común comunes comunes, superior superior superiores superiores,
  hecho hecha hechos hechas, optimista optimista optimistas optimistas, grave grave graves graves
