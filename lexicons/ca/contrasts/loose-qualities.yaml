# Loose opposites, each named after its headword: qualities of things and ideas. Model-written.
- id: ca.loose-qualities.aberracio
  verdict: review
  poles:
    - [aberració, desviació, perversió]
    - [normalitat, encert, rectitud]
- id: ca.loose-qualities.abjeccio
  verdict: review
  poles:
    - [abjecció, baixesa, vilesa, humiliació]
    - [noblesa, dignitat, orgull]
- id: ca.loose-qualities.ablanir
  verdict: review
  poles:
    - [ablanir, estovar]
    - [endurir, enrigidir]
- id: ca.loose-qualities.abstraccio
  verdict: review
  poles:
    - [abstracció]
    - [concreció, realitat]
- id: ca.loose-qualities.abstracte
  verdict: review
  poles:
    - [abstracte, teòric, conceptual]
    - [concret, tangible, pràctic, figuratiu]
- id: ca.loose-qualities.abstrus
  verdict: review
  poles:
    - [abstrús, recòndit]
    - [clar, senzill, entenedor]
- id: ca.loose-qualities.absurditat
  verdict: review
  poles:
    - [absurditat, disbarat, despropòsit]
    - [lògica, sensatesa, encert, coherència]
- id: ca.loose-qualities.acerrim
  verdict: review
  poles:
    - [acèrrim, ferm, fanàtic]
    - [moderat, tebi]
- id: ca.loose-qualities.afuat
  verdict: review
  poles:
    - [afuat, esmolat]
    - [rom, arrodonit]
- id: ca.loose-qualities.agut
  verdict: review
  poles:
    - [agut, punxegut, esmolat]
    - [rom, obtús, esmussat]
- id: ca.loose-qualities.alie
  verdict: review
  poles:
    - [aliè, estrany, extern]
    - [propi, proper]
- id: ca.loose-qualities.ambiguitat
  verdict: review
  poles:
    - [ambigüitat, equívoc, vaguetat]
    - [claredat, precisió, concreció, nitidesa]
- id: ca.loose-qualities.analisi
  verdict: review
  poles:
    - [anàlisi, descomposició]
    - [síntesi, composició]
- id: ca.loose-qualities.anomalia
  verdict: review
  poles:
    - [anomalia, irregularitat]
    - [normalitat, regularitat]
- id: ca.loose-qualities.anonim
  verdict: review
  poles:
    - [anònim, desconegut]
    - [famós, cèlebre, conegut, signat]
- id: ca.loose-qualities.aponentar
  verdict: review
  poles:
    - [aponentar]
    - [clarejar]
- id: ca.loose-qualities.aromatic
  verdict: review
  poles:
    - [aromàtic, perfumat, fragant]
    - [pudent, fètid, inodor, pestilent, pestilència]
- id: ca.loose-qualities.atzagaiada
  verdict: review
  poles:
    - [atzagaiada, disbarat]
    - [encert]
- id: ca.loose-qualities.avinent
  verdict: review
  poles:
    - [avinent, accessible, avinentesa]
    - [inaccessible, apartat]
- id: ca.loose-qualities.banal
  verdict: review
  poles:
    - [banal, trivial]
    - [original, transcendent, important, profund]
- id: ca.loose-qualities.brillantor
  verdict: review
  poles:
    - [brillantor, lluentor, esplendor]
    - [opacitat, pal·lidesa, grisor]
- id: ca.loose-qualities.calamitat
  verdict: review
  poles:
    - [calamitat, flagell]
    - [fortuna, benedicció, sort]
- id: ca.loose-qualities.central
  verdict: review
  poles:
    - [central, cèntric]
    - [perifèric, marginal, lateral, extrem, marginalitat]
- id: ca.loose-qualities.clandestinitat
  verdict: review
  poles:
    - [clandestinitat, secret]
    - [legalitat, publicitat]
- id: ca.loose-qualities.condensacio
  verdict: review
  poles:
    - [condensació]
    - [evaporació, dilució]
- id: ca.loose-qualities.considerable
  verdict: review
  poles:
    - [considerable, notable, apreciable]
    - [insignificant, menyspreable, ínfim, imperceptible]
- id: ca.loose-qualities.consolidacio
  verdict: review
  poles:
    - [consolidació, enfortiment, reforç]
    - [afebliment, debilitament, desestabilització]
- id: ca.loose-qualities.contingent
  verdict: review
  poles:
    - [contingent, eventual, eventualitat]
    - [necessari, segur]
- id: ca.loose-qualities.contradiccio
  verdict: review
  poles:
    - [contradicció, incoherència, incongruència]
    - [coherència, congruència, concordança, lògica]
- id: ca.loose-qualities.conveniencia
  verdict: review
  poles:
    - [conveniència, oportunitat, pertinència, idoneïtat]
    - [inconveniència, inoportunitat, impertinència, improcedència]
- id: ca.loose-qualities.creatiu
  verdict: review
  poles:
    - [creatiu, imaginatiu]
    - [rutinari, repetitiu, estèril]
- id: ca.loose-qualities.cridar
  verdict: review
  poles:
    - [cridar, bramar, vociferar]
    - [xiuxiuejar, murmurar, callar]
- id: ca.loose-qualities.decorar
  verdict: review
  poles:
    - [decorar, adornar, guarnir, embellir, guarniment, embelliment]
    - [enlletgir, desguarnir, deslluir]
- id: ca.loose-qualities.densitat
  verdict: review
  poles:
    - [densitat, espessor, consistència]
    - [fluïdesa, lleugeresa, inconsistència]
- id: ca.loose-qualities.desastre
  verdict: review
  poles:
    - [desastre, catàstrofe, calamitat, daltabaix]
    - [èxit, sort, fortuna, triomf]
- id: ca.loose-qualities.deshonra
  verdict: review
  poles:
    - [deshonra, vergonya, ofensa]
    - [honor, prestigi]
- id: ca.loose-qualities.deslluit
  verdict: review
  poles:
    - [deslluït, apagat]
    - [brillant, lluït, vistós, vistositat]
- id: ca.loose-qualities.desmanegat
  verdict: review
  poles:
    - [desmanegat, desordenat]
    - [endreçat, polit]
- id: ca.loose-qualities.dissort
  verdict: review
  poles:
    - [dissort, desgràcia, pena, mala sort]
    - [sort, felicitat]
- id: ca.loose-qualities.diversitat
  verdict: review
  poles:
    - [diversitat, varietat, pluralitat, amenitat]
    - [uniformitat, homogeneïtat, monotonia, unicitat]
- id: ca.loose-qualities.divertit
  verdict: review
  poles:
    - [divertit, graciós, còmic]
    - [avorrit, seriós, fat, ensopit, insuls]
- id: ca.loose-qualities.doloros
  verdict: review
  poles:
    - [dolorós, penós]
    - [indolor, plaent, agradable]
- id: ca.loose-qualities.eficac
  verdict: review
  poles:
    - [eficaç, efectiu]
    - [ineficaç, inútil, inoperant, va, inoperància]
- id: ca.loose-qualities.elegant
  verdict: review
  poles:
    - [elegant, distingit, refinat]
    - [vulgar, ordinari, bast, deixat]
- id: ca.loose-qualities.eminent
  verdict: review
  poles:
    - [eminent, insigne, il·lustre]
    - [insignificant, mediocre, desconegut]
- id: ca.loose-qualities.encant
  verdict: review
  poles:
    - [encant, atractiu, gràcia]
    - [repulsió, lletjor, desencant]
- id: ca.loose-qualities.encantador
  verdict: review
  poles:
    - [encantador, captivador]
    - [desagradable, antipàtic, repel·lent]
- id: ca.loose-qualities.encertar
  verdict: review
  poles:
    - [encertar, endevinar]
    - [errar, fallar, espifiar]
- id: ca.loose-qualities.enrenou
  verdict: review
  poles:
    - [enrenou, rebombori, soroll, cridòria]
    - [silenci, quietud, tranquil·litat, calma]
- id: ca.loose-qualities.equilibri
  verdict: review
  poles:
    - [equilibri, ponderació, mesura]
    - [desequilibri, exageració, desmesura]
- id: ca.loose-qualities.errada
  verdict: review
  poles:
    - [errada, error, equivocació]
    - [encert, correcció, exactitud, veritat]
- id: ca.loose-qualities.especial
  verdict: review
  poles:
    - [especial, peculiar, peculiaritat]
    - [ordinari, normal, comú, corrent]
- id: ca.loose-qualities.estranyesa
  verdict: review
  poles:
    - [estranyesa, raresa]
    - [normalitat, familiaritat]
- id: ca.loose-qualities.exacte
  verdict: review
  poles:
    - [exacte, precís]
    - [aproximat, inexacte, erroni]
- id: ca.loose-qualities.excepcio
  verdict: review
  poles:
    - [excepció, anomalia, raresa]
    - [regla, norma, normalitat]
- id: ca.loose-qualities.exclusivitat
  verdict: review
  poles:
    - [exclusivitat]
    - [generalitat, universalitat]
- id: ca.loose-qualities.facilitar
  verdict: review
  poles:
    - [facilitar, simplificar, facilitació, facilitador]
    - [dificultar, complicar, entorpir, obstaculitzar]
- id: ca.loose-qualities.fama
  verdict: review
  poles:
    - [fama, celebritat, notorietat, popularitat]
    - [anonimat, oblit, obscuritat, impopularitat]
- id: ca.loose-qualities.fantasia
  verdict: review
  poles:
    - [fantasia, imaginació]
    - [realitat, realisme]
- id: ca.loose-qualities.fatal
  verdict: review
  poles:
    - [fatal, nefast, funest]
    - [favorable, feliç, propici]
- id: ca.loose-qualities.fefaent
  verdict: review
  poles:
    - [fefaent, cert, segur, indubtable]
    - [dubtós, fals, incert, erroni]
- id: ca.loose-qualities.feixuc
  verdict: review
  poles:
    - [feixuc, pesant]
    - [àgil, lleuger, amè]
- id: ca.loose-qualities.fragilitat
  verdict: review
  poles:
    - [fragilitat, delicadesa]
    - [robustesa, resistència, duresa, solidesa]
- id: ca.loose-qualities.frequencia
  verdict: review
  poles:
    - [freqüència, assiduïtat]
    - [raresa, infreqüència, excepcionalitat]
- id: ca.loose-qualities.genial
  verdict: review
  poles:
    - [genial, brillant, magistral, genialitat]
    - [mediocre, vulgar, pèssim]
- id: ca.loose-qualities.gracia
  verdict: review
  poles:
    - [gràcia, elegància]
    - [matusseria, poca-traça]
- id: ca.loose-qualities.hilarant
  verdict: review
  poles:
    - [hilarant, còmic, humorístic]
    - [trist, tràgic, seriós]
- id: ca.loose-qualities.infortuni
  verdict: review
  poles:
    - [infortuni, accident, desgràcia, revés]
    - [èxit, sort]
- id: ca.loose-qualities.interessar
  verdict: review
  poles:
    - [interessar, captivar, fascinar, fascinació]
    - [avorrir, cansar, desinteressar]
- id: ca.loose-qualities.literal
  verdict: review
  poles:
    - [literal, textual]
    - [figurat, metafòric]
- id: ca.loose-qualities.llis
  verdict: review
  poles:
    - [llis, pla]
    - [rugós, aspre, arrugat, abrupte]
- id: ca.loose-qualities.llobrec
  verdict: review
  poles:
    - [llòbrec, fosc, trist, tenebrós]
    - [lluminós, alegre]
- id: ca.loose-qualities.magic
  verdict: review
  poles:
    - [màgic, sobrenatural, miraculós]
    - [natural, normal, ordinari, naturalitat]
- id: ca.loose-qualities.magnific
  verdict: review
  poles:
    - [magnífic, excel·lent, superb]
    - [deplorable, pèssim, miserable, mediocre]
- id: ca.loose-qualities.malastruc
  verdict: review
  poles:
    - [malastruc, desgraciat, dissortat, infeliç]
    - [afortunat, feliç]
- id: ca.loose-qualities.mediocritat
  verdict: review
  poles:
    - [mediocritat, vulgaritat]
    - [excel·lència, brillantor, genialitat]
- id: ca.loose-qualities.memorable
  verdict: review
  poles:
    - [memorable, inoblidable]
    - [oblidable, anodí, intranscendent]
- id: ca.loose-qualities.monoton
  verdict: review
  poles:
    - [monòton, repetitiu]
    - [variat, amè, divertit]
- id: ca.loose-qualities.monstruos
  verdict: review
  poles:
    - [monstruós, deforme, monstruositat]
    - [bell, harmoniós, normal]
- id: ca.loose-qualities.netejar
  verdict: review
  poles:
    - [netejar, rentar, polir]
    - [embrutar, tacar, empastifar, sollar]
- id: ca.loose-qualities.nitidesa
  verdict: review
  poles:
    - [nitidesa, limpidesa]
    - [terbolesa, confusió, opacitat]
- id: ca.loose-qualities.odios
  verdict: review
  poles:
    - [odiós, detestable, abominable]
    - [adorable, encantador, estimable]
- id: ca.loose-qualities.origen
  verdict: review
  poles:
    - [origen, causa, font]
    - [conseqüència, efecte, resultat]
- id: ca.loose-qualities.original
  verdict: review
  poles:
    - [original, inèdit, innovador]
    - [copiat, imitat, gastat, tòpic]
- id: ca.loose-qualities.originalitat
  verdict: review
  poles:
    - [originalitat, singularitat]
    - [vulgaritat, imitació, banalitat]
- id: ca.loose-qualities.pecat
  verdict: review
  poles:
    - [pecat, culpa]
    - [virtut, innocència]
- id: ca.loose-qualities.precari
  verdict: review
  poles:
    - [precari, insegur, pobre]
    - [segur, sòlid]
- id: ca.loose-qualities.principal
  verdict: review
  poles:
    - [principal, primordial, essencial]
    - [secundari, accessori, accidental, superflu, accidentalitat]
- id: ca.loose-qualities.proporcio
  verdict: review
  poles:
    - [proporció, harmonia, simetria]
    - [desproporció, asimetria, desequilibri]
- id: ca.loose-qualities.prosper
  verdict: review
  poles:
    - [pròsper, florent]
    - [decadent, ruïnós, pobre]
- id: ca.loose-qualities.puresa
  verdict: review
  poles:
    - [puresa, innocència]
    - [impuresa, corrupció, contaminació]
- id: ca.loose-qualities.quotidia
  verdict: review
  poles:
    - [quotidià, diari]
    - [extraordinari, excepcional, insòlit]
- id: ca.loose-qualities.real
  verdict: review
  poles:
    - [real, autèntic, veritable]
    - [fictici, imaginari, il·lusori, aparent, fingit]
- id: ca.loose-qualities.realitat
  verdict: review
  poles:
    - [realitat, veritat]
    - [ficció, fantasia, il·lusió, farsa, aparença, simulacre, somni, quimera]
- id: ca.loose-qualities.regularitat
  verdict: review
  poles:
    - [regularitat, periodicitat]
    - [irregularitat, intermitència]
- id: ca.loose-qualities.reputacio
  verdict: review
  poles:
    - [reputació, prestigi, fama, renom]
    - [descrèdit, desprestigi, anonimat]
- id: ca.loose-qualities.romantic
  verdict: review
  poles:
    - [romàntic, sentimental, idealista, idealisme]
    - [realista, prosaic, pragmàtic]
- id: ca.loose-qualities.sequedat
  verdict: review
  poles:
    - [sequedat, aridesa, sequera]
    - [humitat, mullena, xopada]
- id: ca.loose-qualities.serios
  verdict: review
  poles:
    - [seriós, greu, sever]
    - [frívol, jocós, burleta, alegre]
- id: ca.loose-qualities.silenci
  verdict: review
  poles:
    - [silenci, mutisme]
    - [soroll, fressa, remor, xivarri, brogit]
- id: ca.loose-qualities.solid
  verdict: review
  poles:
    - [sòlid, consistent, ferm]
    - [fràgil, inconsistent, líquid, inconsistència]
- id: ca.loose-qualities.sort
  verdict: review
  poles:
    - [sort, fortuna, ventura, felicitat]
    - [desgràcia, infortuni, dissort, malastrugança, desventura, fatalitat]
- id: ca.loose-qualities.suavitat
  verdict: review
  poles:
    - [suavitat, blanor]
    - [aspresa, duresa, rugositat]
- id: ca.loose-qualities.sublim
  verdict: review
  poles:
    - [sublim, excels]
    - [vulgar, ínfim, ridícul]
- id: ca.loose-qualities.tradicio
  verdict: review
  poles:
    - [tradició, costum, rutina, conservadorisme]
    - [novetat, innovació, modernitat, innovar]
- id: ca.loose-qualities.tragedia
  verdict: review
  poles:
    - [tragèdia, drama, desgràcia]
    - [comèdia, fortuna, sort]
- id: ca.loose-qualities.tragic
  verdict: review
  poles:
    - [tràgic, dramàtic, funest]
    - [còmic, feliç, alegre]
- id: ca.loose-qualities.transparencia
  verdict: review
  poles:
    - [transparència, claredat, nitidesa]
    - [opacitat, terbolesa, foscor, secretisme]
- id: ca.loose-qualities.ufanos
  verdict: review
  poles:
    - [ufanós, exuberant, exuberància]
    - [marcit, sec, pansit]
- id: ca.loose-qualities.vacillar
  verdict: review
  poles:
    - [vacil·lar, trontollar]
    - [afermar, estabilitzar, estabilitzador]
- id: ca.loose-qualities.valuos
  verdict: review
  poles:
    - [valuós, preuat]
    - [insignificant, menyspreable, inútil]
- id: ca.loose-qualities.virtut
  verdict: review
  poles:
    - [virtut, bondat]
    - [vici, maldat, pecat]
- id: ca.loose-qualities.vital
  verdict: review
  poles:
    - [vital, enèrgic, vigorós]
    - [apagat, decaigut, esmorteït, lànguid]
- id: ca.loose-qualities.xamos
  verdict: review
  poles:
    - [xamós, bonic, graciós, simpàtic]
    - [lleig, antipàtic]
- id: ca.loose-qualities.xerinola
  verdict: review
  poles:
    - [xerinola, festa, gresca, soroll]
    - [tristesa, silenci]
