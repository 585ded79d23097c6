# The BLAKE2b-256 of each generated file. Written by `judge generate --lock`.
version: 1
files:
  secret/01-warm-up.ans: 8ff94550751b0486b7c35f494c3d72464c84b1d79ae6bcb68d7427b84dcbb8a8
  secret/01-warm-up.in: 11ab5093dafb8df5cdef30dd713f49c0501804882a78884ed3ffadcb19d10635
  secret/02-staircase.ans: 2b540b90ff3c36d7046e38bb4d51d489c204650e63d8c8b3c41a375cbdca46c3
  secret/02-staircase.in: 569470b96073a847e290fafc84b90e2248f5b1d25fa098484eb4f181a6b98f8b
  secret/03-all-but-one.ans: 61e642c654f3cb2b62d7493d37b916c9cc77ade4778529b436274569d3af6cdc
  secret/03-all-but-one.in: 2108f64d6556e7833948178705ad8244a87a5438f4b6dd651e9fbb2614602fbd
  secret/04-windows.ans: b6f93cf09cbe50f04eebef31461f86fe88cab6f9e2d45ab6d114681bfdb16a85
  secret/04-windows.in: 7cf15a8a42f3b3baaef57aff0e6909d1d0a99d031d3a013d4d31714ff6bf23d3
  secret/05-subsets.ans: ebb18310a2b8a919619b947baf64c6b46c2976265ce788c3e424df410b8654bb
  secret/05-subsets.in: 6302b217df7e1e2d2a6f3a07c6ad799f4eecee707c4e3baf06c359ebe9a46416
  secret/06-crosses.ans: 14ebbd7c9256bc72f4e347eca096fd7df38463eb5629873edeaccf613b5ac1e2
  secret/06-crosses.in: 6061b4cccae511534ee66df2b1373d72ab3c873f315fe234d45334f5abbc1ff3
  secret/07-relatives.ans: f925993a80f0371a2669efc09df970cd72ebc26b6509894a3cb956765833dada
  secret/07-relatives.in: 5c94924831afcee82ebbd4ba508d23bd419b2dd6198732b35dcd7b5c6c13d9b5
  secret/08-cipher.ans: 645f6070c0e62c45048432c363d7b3d1fbe792bc4eed90ed3f2c02e0c50b6858
  secret/08-cipher.in: eff7c99d295b2fc679034709de236e71c91f522ef595116048c44c60ec4eda1d
  secret/09-small-noise.ans: 135585f571eb7395c17180f9ef8429e9d6a1f93566a45f13b106bf02b65c5d78
  secret/09-small-noise.in: aab2e57db57888deff114b7541ef8c7ff6b9a9041ba20517127880b6f71c0ce5
  secret/10-large-noise.ans: d78cc820b89e329902d0af629d17033ef942c8b98f7675b581b3c60c3f2cbc4e
  secret/10-large-noise.in: 95b098aca227f1655e717716262139465e8ea0d287087c2d8bce896b7e453211
