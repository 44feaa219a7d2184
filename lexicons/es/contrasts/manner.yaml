# Ways of acting and speaking, and qualities of the written language.
- id: es.manner.willingly
  poles: [[gustosamente, con gusto, de buena gana, de buen grado], [a regañadientes, de mala gana, a disgusto]]
- id: es.manner.openly
  poles:
    - [abiertamente, sin rodeos, a las claras, sin tapujos]
    - [veladamente, solapadamente, disimuladamente, encubiertamente]
- id: es.manner.barely
  poles:
    - [sobradamente, holgadamente, de sobra, con creces, ampliamente]
    - [apenas, a duras penas, por poco, escasamente]
- id: es.manner.mostly
  poles:
    - [mayoritariamente, mayormente, principalmente, predominantemente, sobre todo]
    - [minoritariamente, marginalmente]
- id: es.manner.only
  poles: [[solo, solamente, únicamente, exclusivamente], [también, además, asimismo]]
- id: es.manner.also
  poles: [[también], [tampoco]]
- id: es.manner.with
  poles: [[con], [sin]]
- id: es.manner.because
  poles: [[debido a, gracias a, a causa de], [a pesar de, pese a]]
- id: es.manner.therefore
  poles: [[por tanto, por consiguiente, consecuentemente, por ende, en consecuencia], [sin embargo, no obstante]]
- id: es.manner.likewise
  poles: [[igualmente, análogamente, del mismo modo], [contrariamente, inversamente, al contrario, en cambio]]
- id: es.manner.apparently
  verdict: review
  poles:
    - [aparentemente, supuestamente, en apariencia, teóricamente]
    - [realmente, verdaderamente, efectivamente, de verdad]
- id: es.manner.well
  poles:
    - [correctamente, debidamente, adecuadamente, perfectamente, estupendamente, satisfactoriamente, bien]
    - [incorrectamente, indebidamente, malamente, pésimamente, erróneamente, mal]
- id: es.manner.aloud
  poles: [[en voz alta], [en voz baja, en silencio]]
- id: es.manner.rightside
  poles: [[al derecho], [al revés]]
- id: es.manner.wordy
  poles:
    - [prolijo, verboso, ampuloso, grandilocuente, retórico, rimbombante, pomposo, altisonante, grandilocuencia,
      verbosidad, prolijidad, extenso, largo, prolijamente, retóricamente, pomposamente, extensamente]
    - [conciso, lacónico, escueto, llano, sobrio, concisión, laconismo, breve, corto, concisamente, lacónicamente,
      escuetamente, brevemente, cortamente]
- id: es.manner.convincing
  poles:
    - [convincente, persuasivo, contundente, sólido, irrebatible, convincentemente, contundentemente, sólidamente]
    - [inconsistente, endeble, rebatible, refutable]
- id: es.manner.rigorous
  poles:
    - [riguroso, científico, metódico, concienzudo, exhaustivo, rigurosamente, científicamente, metódicamente,
      concienzudamente, exhaustivamente]
    - [chapucero, superficial, acientífico, descuidado, superficialmente, descuidadamente]
- id: es.manner.critical
  poles: [[crítico, críticamente], [acrítico, complaciente]]
- id: es.manner.serious
  poles:
    - [serio, formal, grave, solemne, circunspecto, formalmente, solemnemente]
    - [frívolo, jocoso, informal, bromista, juguetón, burlón, jovial, jocosamente, informalmente]
- id: es.manner.mischievous
  poles: [[travieso, revoltoso, inquieto], [formal, obediente, tranquilo, formalmente, obedientemente]]
- id: es.manner.cheeky
  poles:
    - [descarado, desvergonzado, insolente, caradura, impúdico, descaradamente, desvergonzadamente]
    - [vergonzoso, pudoroso, recatado, comedido, vergonzosamente]
- id: es.manner.ambitious
  poles: [[ambicioso], [modesto, conformista, modestamente]]
- id: es.manner.enterprising
  poles: [[emprendedor, audaz, proactivo, audazmente, proactivamente], [pasivo, conformista, apático, pasivamente]]
- id: es.manner.demanding
  poles: [[exigente], [conformista, indulgente]]
- id: es.manner.fussy
  poles: [[quisquilloso, puntilloso, perfeccionista], [despreocupado, descuidado, despreocupadamente, descuidadamente]]
- id: es.manner.vindictive
  poles: [[rencoroso, vengativo, resentido], [indulgente, magnánimo, clemente]]
- id: es.manner.envious
  poles: [[envidioso, celoso, celosamente], [generoso, desprendido, generosamente]]
- id: es.manner.chaste
  poles: [[casto, virginal, célibe], [promiscuo, lujurioso, libidinoso]]
- id: es.manner.gluttony
  poles: [[glotón, voraz, insaciable, gula, vorazmente], [frugal, inapetente, parco]]
- id: es.manner.hedonist
  poles: [[hedonista, sibarita], [asceta, ascético]]
- id: es.manner.selfless
  poles: [[abnegado, sacrificado, entregado], [egocéntrico, ególatra, narcisista, comodón]]
- id: es.manner.cosmopolitan
  poles: [[cosmopolita, universal, universalmente], [provinciano, localista]]
- id: es.manner.gregarious
  poles: [[gregario, social, socialmente], [solitario, asocial, antisocial]]
- id: es.manner.submissive
  poles: [[servil, sumiso, sumisamente], [altivo, dominante, autoritario, autoritariamente]]
- id: es.manner.unruly
  poles: [[disciplina, disciplinado], [indisciplina, desenfreno, libertinaje]]
- id: es.manner.forgetful
  poles: [[memorioso], [olvidadizo, desmemoriado]]
- id: es.manner.far-sighted
  poles: [[previsor, precavido, prevenido], [desprevenido, imprevisor]]
- id: es.manner.aware
  poles: [[consciente, sabedor, conscientemente], [inconsciente, ajeno, ignorante, inconscientemente]]
- id: es.manner.alert
  poles: [[alerta, despierto, vigilante], [dormido, adormecido, amodorrado, desprevenido]]
- id: es.manner.lively
  poles: [[animado, bullicioso, concurrido, vibrante, movido, animadamente], [apagado, muerto, desierto, mortecino]]
- id: es.manner.hectic
  poles:
    - [ajetreado, agitado, frenético, vertiginoso, apresurado, frenéticamente, vertiginosamente, apresuradamente]
    - [tranquilo, sosegado, reposado, pausado, pausadamente]
- id: es.manner.busy
  poles: [[ocupado, atareado, ajetreado], [ocioso, desocupado, libre, ociosamente]]
- id: es.manner.fruitful
  poles:
    - [fructífero, fecundo, prolífico, productivo, productivamente]
    - [estéril, infructuoso, improductivo, infructuosamente]
- id: es.manner.promising
  poles: [[prometedor, esperanzador, halagüeño], [desalentador, preocupante, sombrío, sombríamente]]
- id: es.manner.worrying
  poles:
    - [alarmante, inquietante, preocupante, amenazador, intimidante, temible, aterrador, escalofriante, terrorífico,
      espeluznante, siniestro, alarmantemente, inquietantemente, amenazadoramente, aterradoramente, siniestramente]
    - [tranquilizador, reconfortante, inofensivo, acogedor, agradable, agradablemente]
- id: es.manner.amazing
  poles:
    - [asombroso, sorprendente, impresionante, increíble, prodigioso, pasmoso, deslumbrante, espectacular,
      asombrosamente, sorprendentemente, impresionantemente, prodigiosamente, espectacularmente]
    - [corriente, ordinario, anodino, mediocre, común, vulgar, corrientemente, comúnmente]
- id: es.manner.controversial
  poles:
    - [polémico, controvertido, conflictivo, discutido, controversial]
    - [indiscutido, consensuado, pacífico, pacíficamente]
- id: es.manner.decisive
  poles:
    - [decisivo, concluyente, definitivo, determinante, terminante, decisivamente, concluyentemente, definitivamente,
      terminantemente]
    - [inconcluyente, provisional, dudoso, provisionalmente, dudosamente]
- id: es.manner.outdated
  poles: [[vigente, actual, de moda, en boga], [pasado de moda, demodé, anticuado, desfasado, superado]]
- id: es.manner.prosperous
  poles: [[floreciente, próspero, boyante, pujante], [decadente, ruinoso, deprimido, arruinado]]
- id: es.manner.majestic
  poles:
    - [majestuoso, grandioso, imponente, monumental, soberbio, señorial, majestuosamente]
    - [humilde, modesto, insignificante, humildemente, modestamente]
- id: es.manner.sublime
  poles: [[sublime, excelso, elevado, noble, noblemente], [vil, rastrero, abyecto, bajo, vilmente]]
- id: es.manner.exquisite
  poles:
    - [delicado, fino, primoroso, sutil, delicadamente, finamente, primorosamente, sutilmente]
    - [grosero, basto, tosco, burdo, groseramente, toscamente, burdamente]
- id: es.manner.dilapidated
  poles:
    - [ruinoso, destartalado, desvencijado, decrépito, derruido]
    - [flamante, restaurado, nuevo, impecable, impecablemente]
- id: es.manner.cosy
  poles: [[acogedor, hogareño, confortable, confortablemente], [inhóspito, frío, desangelado, fríamente]]
- id: es.manner.spacious
  poles: [[espacioso, amplio, desahogado, ampliamente], [angosto, exiguo, reducido, angostamente]]
- id: es.manner.crowded
  poles: [[abarrotado, masificado, hacinado, atestado, concurrido], [vacío, desierto, despejado]]
- id: es.manner.remote
  poles: [[aislado, recóndito, apartado, aisladamente], [céntrico, accesible, comunicado]]
- id: es.manner.lush
  poles: [[fértil, feraz, ubérrimo, exuberante, frondoso, verde], [estéril, árido, yermo, desolado]]
- id: es.manner.bitter-fight
  poles:
    - [encarnizado, cruento, sangriento, feroz, encarnizadamente, sangrientamente, ferozmente]
    - [incruento, pacífico, pacíficamente]
- id: es.manner.harmless-joke
  poles: [[inocente, inofensivo, inocentemente], [malintencionado, malicioso, maliciosamente]]
- id: es.manner.sacrilegious
  poles: [[reverente, respetuoso, respetuosamente], [irreverente, sacrílego, blasfemo]]
- id: es.manner.impartial
  poles: [[neutral, neutralidad, imparcial, neutro, imparcialmente], [parcial, partidista, sesgado, parcialmente]]
- id: es.manner.nonpartisan
  poles: [[apolítico, apartidista], [politizado, partidista]]
- id: es.manner.voluntary-act
  poles: [[consentido, consensuado], [forzado, forzoso, coaccionado, forzadamente, forzosamente]]
- id: es.manner.motivated
  poles:
    - [justificable, justificado, razonable, justificadamente, razonablemente]
    - [caprichoso, antojadizo, arbitrario, caprichosamente, arbitrariamente]
- id: es.manner.systematic
  poles:
    - [sistemático, metódico, ordenado, sistemáticamente, metódicamente, ordenadamente]
    - [asistemático, caótico, errático, aleatorio, erráticamente, aleatoriamente]
- id: es.manner.cyclical
  poles:
    - [cíclico, periódico, recurrente, cíclicamente, periódicamente, recurrentemente]
    - [lineal, irrepetible, aislado, linealmente, aisladamente]
- id: es.manner.cumulative
  poles: [[gradual, acumulativo, gradualmente], [instantáneo, súbito, instantáneamente, súbitamente]]
- id: es.manner.inherent
  poles:
    - [inherente, intrínseco, consustancial, esencial, inmanente, inherentemente, intrínsecamente, esencialmente]
    - [accidental, extrínseco, circunstancial, accesorio, accidentalmente, circunstancialmente]
- id: es.manner.contingent
  poles: [[contingente], [necesario]]
- id: es.manner.latent
  poles: [[latente, subyacente, larvado, soterrado], [manifiesto, patente, declarado, manifiestamente, declaradamente]]
- id: es.manner.potential
  poles: [[potencial, virtual, potencialmente], [real, efectivo]]
- id: es.manner.mutual
  poles: [[mutuo, recíproco, bilateral, mutuamente, recíprocamente, bilateralmente], [unilateral, unilateralmente]]
- id: es.manner.ambivalent
  poles:
    - [unívoco, inequívoco, unívocamente, inequívocamente]
    - [ambiguo, ambivalente, polisémico, equívoco, ambiguamente]
- id: es.manner.analogous
  poles: [[compatible, armónico, concordante, acorde, armónicamente], [discordante, disonante, contrapuesto]]
- id: es.manner.complementary
  poles: [[complementario, complementariamente], [excluyente, sustitutivo]]
- id: es.manner.exemplary
  poles: [[ejemplar, modélico, edificante, ejemplarmente], [escandaloso, reprobable]]
- id: es.manner.legendary
  poles: [[histórico, verídico, históricamente], [legendario, mítico, mitológico, fabuloso, fabulosamente]]
- id: es.manner.lyrical
  poles: [[poético, lírico, poéticamente, líricamente], [prosaico]]
- id: es.manner.erudite
  poles: [[culto, elevado], [coloquial, vulgar, popular, coloquialmente, popularmente]]
- id: es.manner.native-word
  poles: [[castizo], [extranjerizante]]
- id: es.manner.euphony
  poles: [[armonía, armonioso, melodía, armoniosamente], [cacofonía, disonancia, estridencia]]
