# Names for one party to a dealing. A rewrite may use any of them for another.
parties:
  - [propietario, arrendador, casero, dueño]
  - [inquilino, arrendatario]
  - [empresa, empleador, empresario, compañía, patrón, jefe]
  - [trabajador, empleado, asalariado, operario]
  - [médico, doctor, facultativo]
  - [paciente, enfermo]
  - [profesor, maestro, docente, profesorado, tutor]
  - [alumno, estudiante, alumnado]
  - [familia, padre, progenitor]
  - [niño, menor, hijo]
  - [ayuntamiento, consistorio, municipio]
  - [vecino, residente, habitante, ciudadano]
  - [policía, agente, guardia]
  - [juez, magistrado, juzgado, tribunal]
  - [abogado, letrado]
  - [banco, entidad, prestamista]
  - [cliente, consumidor, usuario]
  - [comprador, adquirente]
  - [vendedor, comerciante, tienda]
  - [conductor, chófer]
  - [viajero, pasajero]
  - [peatón, viandante]
  - [preso, interno, recluso]
  - [colegio, escuela, instituto]
  - [gobierno, administración, ministerio]
  - [aseguradora, seguro, mutua]
  - [marido, esposo]
  - [hospital, clínica]
# Verbs of handing something over, any of which may stand for another.
giving: [dar, pagar, abonar, entregar, devolver, reintegrar, ingresar, indemnizar, compensar, enviar, remitir, mandar, facilitar,
  prestar, transferir, reembolsar, avisar, comunicar, notificar, informar, llamar, alertar, advertir]
# Verbs whose subject is on the receiving end: "recibe del casero" says what "el casero le da" says.
receiving: [recibir, cobrar, percibir, obtener, heredar, sufrir, padecer, comprar, adquirir, aprender, conseguir, perder, depender]
# Verbs whose two parties may change places, or that tell no act.
mutual: [casar, reunir, hablar, acordar, pactar, coincidir, parecer, encontrar, tener, haber, ser, gustar, vivir, quedar, necesitar, ir, acudir]
# Verbs for one kind of deed that one party does to another, any of which may stand for another.
deeds:
  - [ayudar, salvar, rescatar, socorrer, auxiliar, asistir, atender, cuidar, reanimar, proteger, defender]
  - [agredir, pegar, golpear, atacar, herir, apuñalar, maltratar, empujar, lesionar]
  - [robar, atracar, asaltar, estafar, engañar, timar]
  - [denunciar, demandar, acusar]
  - [multar, sancionar, castigar, condenar]
  - [insultar, amenazar, acosar, intimidar, humillar, increpar]
  - [detener, arrestar, capturar, atrapar]
  - [despedir, expulsar, echar, desahuciar]
# Someone gets in touch with the reader, and the reader with someone.
to_reader: >
  (te|le|les|os) (va a |van a |vamos a )?(llam|telefone|contact|escrib|avis)*, (llamar|telefonear|contactar|avisar)(te|le|os),
  (contact*|en contacto|comunicar*) con (usted|ustedes|vosotros), (contact*|en contacto) contigo, (recib*|esper*) (una|la|nuestra|su) llamada
from_reader: >
  (?<!se )(llama|llame|llamad|llamen|llamar|llamarás|telefonea*|escribe|escriba) (tú |usted )?(a|al|por teléfono), (contacta|contacte|contactar|contactarás) (tú |usted )?con,
  (ponte|póngase|ponerse|ponerte|pondrás) en contacto, llámanos, llámenos
