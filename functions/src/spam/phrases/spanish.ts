import type { Phrasebook } from "./phrasebook";

export const spanish: Phrasebook = {
  offer: `
    ofrecemos, ofrezco, ofrecer(le|te|les), vendemos, (ayudamos|ayudo) a
    (podemos|puedo) (ayudar(le|te|les|lo)|posicionar|mejorar|llevar)
    (nos especializamos|somos especialistas|somos expertos|especializad(a|o)s? en)
    (somos|soy) … (agencia|fabricantes?|freelance|mayoristas?|prestamista)
    nuestr(o|a)s? … (servicios|precios|tarifas|agencia|catálogo|expertos|desarrolladores|plataforma|herramienta|planes|paquetes)
    presentar(le|te|les) nuestr*, (está |)(en|a la) venta, (posicionamos|diseñamos|creamos|llevamos) (su|tu)
    (creamos|diseñamos|desarrollamos|gestionamos|conseguimos|generamos|fabricamos|brindamos|nos encargamos)
    (le|te|les) (ayudamos|conseguimos|presento|propongo), mis (servicios|tarifas|trabajos)
    contamos con … (base|equipo), somos una empresa de (desarrollo|marketing|diseño|software)
    (publicamos|enviamos|disponemos de|tenemos para)`,
  promise: `
    (aument*|duplic*|dupliqu*|mejor(e|a|ar)|impuls*|multipli*|reduzca|potenci*|hacer crecer) (su|sus|tu|tus)
    (su|sus|tu|tus) … (ventas|competidores|competencia|visibilidad|posicionamiento|tráfico|presencia)
    más (clientes|ventas|visitas|tráfico|seguidores), primera página
    primer(o|a)s (puestos|lugares|posiciones|resultados)
    (su|tu) (sitio|web|página) … (no aparece|no está|podría|errores|lenta|pierde), errores en (su|tu)
    clientes potenciales, para (su|tu) (negocio|empresa), ahorr(e|a) hasta
    como (la suya|la tuya|el suyo|el tuyo), (su|tu) (factura|negocio) … (puede|podría|crecer)
    (quiere|quieres|desea|le gustaría|te gustaría) (más|vender|aumentar|ahorrar|aparecer)
    (su|sus|tu|tus) (clientes|marca|anuncio|mensaje|publicidad|negocio)
    miles de (empresas|clientes|personas), quiere que`,
  opener: `
    (visit*|revis*|analiz*|encontré|viendo) (su|tu|vuestra) (sitio|web|página), (he notado|noté que)
    (estimado|querido|querida) (amigo|amiga|cliente|usuario|propietario|beneficiario), sabías? que
    # minutos, estimado (contribuyente|empresario|señor), me pongo en contacto, he visto (que|su|tu)
    (colaboración|alianza), (próxima semana|semana que viene)
    quería saber (su|tu) precio`,
  aboutYou: `(su|sus|tu|tus) *`,
  prompt: `
    (le|te|les) (interesa|interesaría), si (está|estás|están) interesad*, (puedo|podemos) enviar(le|te|les)
    (le|te) (envío|gustaría recibir), respond(a|e) … (sí|este), (llamada|reunión) de # minutos
    (breve|rápida) (llamada|reunión), agend(a|e|amos) (una|su|tu), (haga|haz) clic*
    (compr(a|e)|regístr(ate|ese)|solicít*|solicit(a|e)|jueg(a|ue)|empie(za|ce)|pid(a|e)) (ya|ahora|hoy|aquí)
    (siguiente|este) enlace, (escríb*|contáct*) … (whatsapp|telegram), visit(a|e) nuestr*, aprovech(a|e)
    (descubr(a|e)|prueb(a|e)|consig(a|ue)|obt(én|enga)|únete|reserv(a|e) (su|tu)), más información (en|aquí)
    (contáctenos|contáctanos|escríbenos|llámenos|escríbeme), (le|te) (parece|encaja|viene bien), hablamos
    (le|te) (mando|paso|llamo|cuento), (abone|pague) ($|#)`,
  optOut: `dar(se|te) de baja, no (desea|deseas|quiere|quieres) recibir, respond(a|e) (baja|stop)`,
  wares: `
    posicionamiento, marketing digital, diseño web, bases? de datos de empresas, préstamos?, créditos?
    cripto*, apuestas, tragamonedas, seguidores, reseñas, artículos? patrocinados?, inversi(ón|ones)
    lotería, herencia, ia, redes sociales, placas solares, financiación, marketing, publicidad
    formularios? de contacto, seguros`,
  hype: `
    gratuit(o|a)s?, sin (compromiso|costo|coste|riesgo), garantizad(o|a)s?, # % de descuento
    oferta (especial|limitada|exclusiva), tiempo limitado, solo (hoy|esta semana)
    (mejores precios|precios de fábrica), desde (solo |)($|#), en (24|48) horas
    (felicidades|enhorabuena|felicitaciones), # %, descuentos?, promoción, exclusiv*, económic*, inmediat*
    a medida, bono, últimas plazas, (usd|$|euros) (la|por) hora, por (solo |)# ($|dólares|euros)
    más de # (clientes|empresas), automátic*, (prueba|ofertas), ahorr*, (coste|costo) cero`,
  lure: `
    (giros|tiradas) gratis, bono de bienvenida, sin (receta|depósito), envío discreto
    (chicas|mujeres|solteras) (calientes|solteras|cerca), mis fotos, (pierd(a|e)|baj(a|e)) # (kg|kilos)`,
  windfall: `
    (ha|has) (sido |)(ganado|seleccionad*|elegid*), (difunto|fallecido) (cliente|esposo|marido)
    cliente fallecido, mismo apellido, # millones de (dólares|euros), (donar|donación de)
    reclam* (su|tu) premio, (estricta|absoluta) confidencialidad, propuesta de negocios?, preaprobado
    sin (aval|buró|nómina|verificación|papeleo), (préstamos?|créditos?) … hasta
    gan(a|e) (hasta |)(dinero|$|#), ingresos (pasivos|extra), libertad financiera
    (rentabilidad|ganancias|rendimientos?) (garantizad*|diari*|del #)`,
  threat: `
    (su|tu) … (cuenta|buzón|dominio|contraseña|tarjeta|acceso) … … (suspendid*|bloquead*|desactivad*|eliminad*|caduca*|expira*|vence*|lleno)
    (verifi*|confirm*|actuali*) (su|sus|tu|tus) (cuenta|identidad|datos|contraseña|información)
    último aviso, evitar (la|el) (suspensión|bloqueo|cierre|cancelación), (su|tu) paquete
    (hackeado|hackeé|infectado) (su|tu), (su|tu) cámara
    (envía|envíe|pag(a|ue)|transfier*) … (bitcoins?|btc), tienes? # horas
    (reembolso|devolución) (pendiente|de #), le corresponde, debe (confirmar|verificar|actualizar|pagar)
    datos de su tarjeta, de lo contrario, retenido en`,
  request: `
    (necesitamos|necesito|necesitaríamos|buscamos|estamos buscando)
    (ofrecen|ofrecéis|hacen|hacéis|instalan), (pueden|podrían|podéis|podríais)
    (un|una|su) (presupuesto|cotización), cuánto (cuesta|costaría|cobran|vale), (el|su|sus|del|al) cursos?
    nuestr(o|a)s? … (oficinas?|red|servidor*|empleados|clínica|local|almacén|despacho|sede)
    mi (cv|currículum), prácticas, factura (n|no|#)
    (queremos|quisiera|quisiéramos) (un|una|contratar|cambiar|instalar|montar|inscribir*), se puede
    (llamadme|llámenme), (me|nos) interesa, adjunt(o|a|amos) … factura, su pedido (del|n|#)
    su factura (n|del|está|de #)`,
  concern: `
    nuestr(o|a) (propi*|web|correo|página), mi (ordenador|computadora|portátil|hijo|correo), servidor*
    impresora, cableado, no (nos |me |)(funciona|entra|va|conecta)*, desde (ayer|el lunes), avería
    para nosotros, (ordenadores|computadoras|centralita), se (nos |me |)cae, # (equipos|puestos|empleados)
    su (oferta|propuesta|técnico)`,
  report: `
    (es|será|trata de) … (estafa|fraude|phishing|legítimo|timo|falso)
    es (esto |)(real|auténtico|verdad|fiable)
    (recibimos|recibido|recibí|recibió|recibiendo|llegó|llegan|llegado) … (este|esto|estos|el siguiente|un correo|un mensaje|correos|mensajes)
    qué (debemos|debo) hacer, correos? (sospechosos?|fraudulentos?), estafas?, timo, suplant*
    (hizo|hice|hicimos|ha hecho) clic, (pinchó|ha pinchado)`,
};
