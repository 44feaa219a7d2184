# Loose opposites about what is seen, heard, touched and tasted.
# Each entry holds one sense of its words, and they have others, so a pair goes to review.
- id: es.senses.sharp
  verdict: review
  poles:
    - [afilado, agudo, puntiagudo, cortante, punzante, aguzado, filoso, afilar, aguzar]
    - [embotado, romo, chato, mellado, desafilado, obtuso, embotar, mellar, despuntar]
- id: es.senses.slippery
  verdict: review
  poles:
    - [resbaladizo, resbaloso, escurridizo, liso, deslizante, pulido, terso, satinado, sedoso, suave]
    - [áspero, rugoso, adherente, rasposo, antideslizante, basto, arrugado, granuloso]
- id: es.senses.polish
  verdict: review
  poles:
    - [pulir, alisar, limar, lijar, bruñir, abrillantar, lustrar, planchar, allanar]
    - [arrugar, rayar, deslucir, empañar, fruncir, estrujar]
- id: es.senses.shine
  verdict: review
  poles:
    - [brillante, reluciente, resplandeciente, radiante, luminoso, fulgurante, lustroso, refulgente, deslumbrante,
      centelleante]
    - [mate, apagado, opaco, deslucido, sombrío, oscuro, mortecino, pálido, tenue, lóbrego]
- id: es.senses.glow
  verdict: review
  poles:
    - [brillo, resplandor, fulgor, luz, claridad, luminosidad, destello, lustre, esplendor]
    - [oscuridad, sombra, tiniebla, opacidad, penumbra, negrura, lobreguez]
- id: es.senses.light
  verdict: review
  poles:
    - [iluminar, alumbrar, encender, aclarar, prender, brillar, resplandecer, lucir, relucir]
    - [oscurecer, apagar, ensombrecer, nublar, eclipsar, sombrear]
- id: es.senses.burn
  verdict: review
  poles:
    - [arder, quemar, incendiar, inflamar, abrasar, prender, calentar, caldear, hervir, avivar, atizar]
    - [apagar, extinguir, sofocar, enfriar, helar, congelar, refrescar, refrigerar]
- id: es.senses.torrid
  verdict: review
  poles:
    - [ardiente, tórrido, abrasador, caluroso, sofocante, bochornoso, candente, cálido, hirviente, tropical]
    - [gélido, glacial, helado, frío, fresco, polar, congelado]
- id: es.senses.soak
  verdict: review
  poles:
    - [mojar, empapar, humedecer, regar, inundar, anegar, bañar, calar, remojar, rociar, irrigar]
    - [secar, desecar, escurrir, drenar, enjugar, deshidratar, resecar, achicar]
- id: es.senses.arid
  verdict: review
  poles:
    - [árido, seco, desértico, yermo, estéril, reseco, baldío, pelado, inhóspito]
    - [húmedo, fértil, frondoso, fecundo, lluvioso, verde, exuberante, feraz, jugoso]
- id: es.senses.melt
  verdict: review
  poles:
    - [derretir, fundir, licuar, disolver, diluir, deshacer, descongelar, desleír]
    - [solidificar, cuajar, congelar, espesar, coagular, condensar, endurecer, concentrar, helar]
- id: es.senses.thick
  verdict: review
  poles:
    - [espeso, denso, tupido, compacto, apretado, pastoso, viscoso, cerrado, concentrado, macizo]
    - [ralo, claro, fluido, líquido, diluido, aguado, ligero, esponjoso, disperso, poroso]
- id: es.senses.stiff
  verdict: review
  poles:
    - [rígido, tieso, duro, firme, tenso, tirante, inflexible, yerto, agarrotado]
    - [flexible, blando, flojo, elástico, laxo, fláccido, flácido, maleable, dúctil, mullido, fofo, relajado]
- id: es.senses.sturdy
  verdict: review
  poles:
    - [resistente, sólido, robusto, recio, fuerte, consistente, macizo, irrompible, fornido, vigoroso]
    - [frágil, endeble, quebradizo, delicado, débil, enclenque, deleznable, flojo, raquítico, enfermizo]
- id: es.senses.tighten
  verdict: review
  poles:
    - [apretar, tensar, ajustar, ceñir, comprimir, oprimir, estrechar, estrujar, presionar, atornillar]
    - [aflojar, soltar, destensar, relajar, desatar, holgar]
- id: es.senses.loose
  verdict: review
  poles:
    - [holgado, suelto, amplio, ancho, espacioso, desahogado]
    - [ceñido, ajustado, apretado, estrecho, justo, angosto, prieto]
- id: es.senses.tie
  verdict: review
  poles:
    - [atar, amarrar, ligar, anudar, enlazar, encadenar, sujetar, trabar, abrochar, uncir]
    - [soltar, desatar, liberar, desligar, desenganchar, desabrochar, separar]
- id: es.senses.stick
  verdict: review
  poles:
    - [pegar, adherir, soldar, coser, unir, ensamblar, acoplar, empalmar, fusionar]
    - [despegar, arrancar, separar, desprender, descoser, cortar, partir, rasgar, desunir, desgarrar]
- id: es.senses.break
  verdict: review
  poles:
    - [romper, quebrar, destrozar, estropear, averiar, dañar, deteriorar, fracturar, rajar, desbaratar, machacar,
      triturar]
    - [arreglar, reparar, componer, restaurar, recomponer, remendar, rehacer, conservar, enmendar]
- id: es.senses.devastating
  verdict: review
  poles:
    - [devastador, destructivo, demoledor, catastrófico, ruinoso, asolador, dañino, destructor, arrasador, corrosivo]
    - [beneficioso, constructivo, benéfico, inofensivo, creador, reparador, benigno, provechoso]
- id: es.senses.rot
  verdict: review
  poles:
    - [pudrir, corromper, descomponer, podrido, putrefacto, rancio, pasado, corrupto, marchito, mustio, ajado]
    - [conservar, fresco, sano, lozano, incorrupto, preservar]
- id: es.senses.stain
  verdict: review
  poles:
    - [manchar, ensuciar, contaminar, tiznar, embadurnar, enlodar, mancillar, infectar, enturbiar, emborronar]
    - [limpiar, lavar, purificar, asear, depurar, fregar, desinfectar, sanear, aclarar, blanquear, barrer]
- id: es.senses.hygiene
  verdict: review
  poles:
    - [sanidad, higiene, salubridad, limpieza, aseo, pulcritud, asepsia, saneamiento]
    - [insalubridad, suciedad, mugre, inmundicia, infección, contaminación, roña]
- id: es.senses.murky
  verdict: review
  poles:
    - [turbio, opaco, borroso, empañado, nebuloso, brumoso, nublado, velado]
    - [claro, transparente, cristalino, nítido, diáfano, límpido, despejado, traslúcido]
- id: es.senses.fragrant
  verdict: review
  poles:
    - [fragante, aromático, perfumado, oloroso, aroma, fragancia, perfume]
    - [fétido, maloliente, hediondo, apestoso, pestilente, hedor, peste, tufo, fetidez, inodoro]
- id: es.senses.tasty
  verdict: review
  poles:
    - [sabroso, apetitoso, delicioso, rico, suculento, gustoso, exquisito, sazonado, picante]
    - [insípido, soso, desabrido, insulso, incomible, repugnante, asqueroso, desaborido]
- id: es.senses.sweet
  verdict: review
  poles:
    - [dulce, azucarado, meloso, dulzón, endulzar, dulcificar, dulzura]
    - [amargo, acre, amargar, agriar, amargura, acidez, aspereza]
- id: es.senses.loud
  verdict: review
  poles:
    - [ruidoso, estridente, estrepitoso, atronador, ensordecedor, sonoro, bullicioso, escandaloso, chillón]
    - [silencioso, callado, quedo, suave, tranquilo, apagado, sigiloso, mudo, discreto]
- id: es.senses.din
  verdict: review
  poles:
    - [ruido, estruendo, estrépito, bullicio, alboroto, algarabía, griterío, jaleo, barullo, escándalo, clamor, sonido]
    - [silencio, calma, quietud, sosiego, paz, tranquilidad, sigilo, mutismo]
- id: es.senses.tuneful
  verdict: review
  poles:
    - [armonioso, melodioso, armónico, afinado, acorde, armonía, consonancia]
    - [disonante, discordante, desafinado, estridente, cacofónico, disonancia, cacofonía]
- id: es.senses.colourful
  verdict: review
  poles:
    - [colorido, vistoso, llamativo, vivo, chillón, multicolor, policromo, abigarrado]
    - [apagado, pálido, descolorido, gris, incoloro, sobrio, discreto, desvaído, monocromo]
- id: es.senses.adorn
  verdict: review
  poles:
    - [ornamentación, adorno, ornato, decoración, ornamento, boato, pompa, ostentación, fasto, lujo, suntuosidad,
      aparato]
    - [sobriedad, desnudez, sencillez, austeridad, simplicidad, modestia, llaneza]
- id: es.senses.beautify
  verdict: review
  poles:
    - [adornar, decorar, embellecer, engalanar, ornar, ornamentar, acicalar, hermosear, ataviar]
    - [afear, deslucir, estropear, desfigurar, despojar, desnudar, deformar]
- id: es.senses.ornate
  verdict: review
  poles:
    - [recargado, barroco, ampuloso, pomposo, rimbombante, aparatoso, ostentoso, grandilocuente, rebuscado, fastuoso,
      suntuoso]
    - [sobrio, sencillo, austero, llano, simple, escueto, natural, modesto, discreto]
- id: es.senses.cover
  verdict: review
  poles:
    - [cubrir, tapar, envolver, abrigar, arropar, vestir, forrar, revestir, recubrir, velar]
    - [descubrir, destapar, desnudar, desvestir, desenvolver, pelar, desabrigar, exponer]
- id: es.senses.bury
  verdict: review
  poles: [[enterrar, sepultar, soterrar, inhumar], [desenterrar, exhumar, excavar, descubrir]]
- id: es.senses.plant
  verdict: review
  poles: [[plantar, sembrar, cultivar, repoblar, reforestar], [arrancar, talar, segar, desarraigar, deforestar]]
- id: es.senses.tame
  verdict: review
  poles:
    - [domesticado, manso, dócil, doméstico, domado, amaestrado, cultivado]
    - [salvaje, bravo, fiero, feroz, silvestre, indómito, cerril, montaraz, bravío]
- id: es.senses.crowded
  verdict: review
  poles:
    - [poblado, habitado, concurrido, populoso, abarrotado, atestado, repleto, transitado, frecuentado]
    - [desierto, despoblado, solitario, vacío, deshabitado, abandonado, desolado]
- id: es.senses.plump
  verdict: review
  poles:
    - [gordo, grueso, obeso, corpulento, rollizo, robusto, orondo, relleno, fornido]
    - [flaco, delgado, esbelto, enjuto, escuálido, fino, esquelético, demacrado, enclenque]
- id: es.senses.heavy
  verdict: review
  poles: [[pesado, plúmbeo, cargado, macizo, oneroso, gravoso], [ligero, liviano, leve, ingrávido, etéreo, llevadero]]
