# Changes of state and of standing.
- id: es.change.awaken-interest
  poles: [[suscitar, despertar, avivar, provocar, infundir], [apagar, sofocar, extinguir, acallar]]
- id: es.change.revive
  poles:
    - [revivir, reanimar, revitalizar, resucitar, reactivar, renacer, resurgir]
    - [languidecer, agonizar, extinguirse, apagarse, morir]
- id: es.change.flourish
  poles: [[florecer, prosperar, medrar, despuntar, crecer], [decaer, declinar, marchitarse, languidecer, arruinarse]]
- id: es.change.exalt
  poles:
    - [encumbrar, ensalzar, enaltecer, engrandecer, elevar, dignificar]
    - [rebajar, degradar, humillar, hundir, empequeñecer]
- id: es.change.empower
  poles:
    - [empoderar, empoderamiento, fortalecer, capacitar, energizar]
    - [someter, debilitar, anular, oprimir, apabullar]
- id: es.change.spread-news
  poles: [[popularizar, divulgar, difundir, publicitar, propalar, airear], [silenciar, ocultar, censurar, tapar]]
- id: es.change.update
  poles: [[actualizar, modernizar, renovar, remozar, recalibrar], [anticuar, desactualizar, desfasar]]
- id: es.change.refine
  poles: [[refinar, pulir, depurar, perfeccionar, afinar], [embrutecer, estropear]]
- id: es.change.civilise
  poles: [[civilizar, educar, culturizar, ilustrar], [embrutecer, barbarizar]]
- id: es.change.ease
  poles: [[aligerar, aliviar, descargar, desahogar], [sobrecargar, recargar, agobiar, lastrar, abrumar]]
- id: es.change.saturate
  poles: [[saturar, colapsar, congestionar, masificar], [descongestionar, despejar, aliviar]]
- id: es.change.tense
  poles: [[tensar, tensionar, crispar, enrarecer], [distender, distensión, relajar, destensar]]
- id: es.change.cloud
  poles: [[nublar, empañar, enturbiar, ofuscar, obnubilar], [despejar, aclarar, esclarecer]]
- id: es.change.sweeten
  poles: [[dulcificar, endulzar, edulcorar, suavizar], [amargar, agriar, acibarar]]
- id: es.change.enliven
  poles: [[amenizar, animar, alegrar, avivar], [aburrir, deslucir, apagar]]
- id: es.change.settle-down
  poles: [[asentar, afianzar, consolidar, arraigar, enraizar], [tambalear, desestabilizar, desarraigar]]
- id: es.change.centre
  poles: [[centrar, enfocar, focalizar, concentrar], [descentrar, dispersar, desviar, distraer]]
- id: es.change.unify-standard
  poles: [[igualar, nivelar, equiparar, homologar], [desnivelar, desigualar, diferenciar, discriminar]]
- id: es.change.rehabilitate
  poles: [[rehabilitar, reinsertar, regenerar, redimir], [corromper, degradar, marginar]]
- id: es.change.restore-office
  poles: [[reponer, restituir, reinstaurar, restaurar, restablecer], [destituir, deponer, derrocar, suprimir]]
- id: es.change.resume-ties
  poles: [[estrechar, acercar, hermanar], [enfriar, distanciar, romper]]
- id: es.change.clarify-doubt
  poles: [[disipar, despejar], [sembrar, suscitar, alimentar]]
  only_near: [duda, sospecha, temor, miedo, incertidumbre]
- id: es.change.meet-goal
  poles: [[alcanzar, lograr, conseguir, cumplir, colmar], [incumplir, fallar, frustrar]]
- id: es.change.keep-word
  poles: [[cumplir, mantener, honrar], [faltar, romper, traicionar]]
  only_near: [palabra, promesa, compromiso, juramento]
- id: es.change.spare
  poles: [[escatimar, regatear, racionar], [prodigar, derrochar]]
- id: es.change.trivialise
  poles: [[dramatizar, exagerar, magnificar], [trivializar, banalizar, desdramatizar, relativizar]]
- id: es.change.sensitise
  poles: [[concienciar, concientizar, sensibilizar], [insensibilizar, desensibilizar]]
- id: es.change.accustom
  poles: [[familiarizado, acostumbrado, habituado, avezado], [desacostumbrado, ajeno]]
- id: es.change.equip
  poles: [[equipar, dotar, pertrechar, proveer, surtir], [desproveer, despojar, desguarnecer, desmantelar]]
- id: es.change.fortify
  poles: [[fortificar, amurallar, guarnecer, blindar], [desguarnecer, desproteger]]
- id: es.change.uncover-plot
  poles: [[tramar, urdir, maquinar, orquestar, fraguar], [desbaratar, frustrar, desarticular]]
- id: es.change.bind
  poles: [[vincular, obligar, comprometer, atar], [desvincular, liberar, eximir, desligar]]
- id: es.change.entrust
  poles: [[confiar, encomendar, delegar], [retirar, revocar]]
- id: es.change.adopt-child
  poles: [[prohijar, reconocer], [repudiar, renegar]]
- id: es.change.fertilise
  poles: [[fertilizar, abonar, fecundar], [esterilizar]]
- id: es.change.drain
  poles: [[drenar, desaguar, achicar, desecar], [inundar, anegar, encharcar]]
- id: es.change.inflate-price
  poles: [[sobrevalorar, inflar], [infravalorar, devaluar]]
- id: es.change.stir
  poles: [[agitar, remover, sacudir, revolver], [reposar, aquietar, asentar]]
- id: es.change.bend
  poles: [[inclinar, ladear, torcer, encorvar], [enderezar, erguir]]
- id: es.change.kneel
  poles: [[arrodillarse, postrarse, agacharse], [levantarse, erguirse]]
- id: es.change.stiffen
  poles: [[agarrotar, entumecer, tensar], [desentumecer, relajar, aflojar]]
- id: es.change.faint
  poles: [[desmayarse, desvanecerse, desfallecer], [reanimarse, volver en sí]]
- id: es.change.blush
  poles: [[sonrojarse, ruborizarse, enrojecer], [palidecer, empalidecer]]
- id: es.change.calm-storm
  poles: [[arreciar, embravecer, encrespar], [amainar, escampar, calmarse]]
- id: es.change.clear-sky
  poles: [[encapotarse, nublarse], [despejarse, clarear]]
