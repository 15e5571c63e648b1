// CommonJS, so that any name may be imported from it.
module.exports = {};
