module.exports = () => require('../../dist/inference/encoderFiles').ensureEncoder();
