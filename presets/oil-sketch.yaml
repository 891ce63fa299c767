format: 1
description: Oil brushwork in the footage's own colours
credit: Vincent van Gogh, Wheat Field with Cypresses (1889)
model: csb-slim-1
strength: 1.0
keep-color: 1.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, Wheat Field with Cypresses (1889)
  weight: 1.0
  code:
    fingerprint: cb5cb295616c174b
    picture: de97d7ab001b7bfc
    ks: -10
    style-size: 512
    values: |
      RmmzP7421j48zjw/x7A7P/KgpD7uCEg/caESP4jzv71SJb4+z/qZP+YXHUAFMZM/u3AbP+STMb5g
      368+OBVHvqLMcT8k6LM/+MCsP3PMwT/kylY/BjoQP8SSkL5DZlg/ijEEQNXhez/Qh6E+d8dhP94S
      zj6YrCk/tzO+P9o/GD+CgjM/2lBdP2z6az5MS2I/jqutPqwhSD/Ymfo9q/GMP7jzWD+Y+xY/gDgy
      vnS8Rz96wWs//iUgP0IOcz80jt4+nhc0PysqFz8RxkY/3fFSP1CEgj+SCZM/YADpP7y8Rz9H318/
      0piyPnpA3D7SRmM/9nLtPjBSUj8fRUM/+p4NP2uWsT+NylI/W1FnP8LqzT8oM4w+WcSOP7hwFz+3
      wD4/dHVwP5Cd1D6oIyM/hLlKP86VMj+Rfmk/cWkDPyY+ZD9I2mQ/uMYSPxslSj8EmmG+6E/TPxLa
      gz+6rQo/Q/8SPyzuQT43HQVAfDEIQNDwSD+isME+TMlvP6ebND9+5O++QHNiPvR8XT/oaXY+Vzph
      P2Ka0T/KwIU+R3BxP8z2gj9NfWw/tIWFP1j+4T6UNGE+sD5iPnrM/D5BA1Y/Q6JpP1fUdD9KLTU/
      Pt4bPw7vgj9I4aA+ANqdPPLdfD9bzSY/TBd9P5o1Zj/CJpA+JDNivr1PHT+9tAk/EJ+WPzoQLT/h
      zmo/gQWqP8oakT+Gcu0+vCUtP/aR9T4YKLE9CIqeP2apkj7GQqk/jDAePplUQz+v8is/pwMbP8K+
      qz53JmI/Qh4KP6DPjT1gwbM/gz6Yv05WBD8dVV0/QKtxPyeJhT9CQPs+rX9zP8qGnT588ds/Lnws
      P9ptkj8ID9I9Sj45P7oRdj84C34/uFVfv7zuTj+O90o/oi0EP4rEKj/ur1o/SLWBP47tyz+VArs/
      8tebPxb+Kj9YuVQ/YA20PHZ7WD+reKc/XMiAP1wUIz8AfFk+iA42P1npaD9m7tk/MlsKQFbLUD9w
      LN4+ZpnWPsRbmD8mcUk/whixP/Dl0T4tmi8/P04aP/1AIj9rNiI/XtoUP6/8Wj/Gfxw/GsHQPkyZ
      Qj8w2vw+ytRiP5CUFz8KOCc/aEObPbSPkz9Rmn4/j0gcPyygPj9AQx8/rpn6PkMueD+Qreo+WtUN
      P24W+j4qroo+PSZhP8TXPz8gYU8/bfMbP7TpND/Msyk/crQdP27w/T7BWS0/fbwEP2B6HD/WqBA/
      rozvPhQ4Jj9uNp0+urIgPwTdLD8rxxo/pDLmPn/wJj8Q7RI/wlNPP901CD9WcSI/doU5P+rgOT8E
      sF0/Ro6bPqopOT9cyBQ+tkXIPo0IND/5e0Y/9Kv6PvBMaz9UVxo/dFwGP7yWjD50gCw/0uYpP0q5
      CD/mQ9c+dLc2P8IzOz8ciAo/CAkDP8qXzT5s6iU/ZJm8PmJkDD9YdlA/tJu4Ps79Jj9UV/4+bnok
      P45CHz8u5SQ/4rPmPmFgRD+cRjM/tjYTPxqSLD9CesQ+1vWOPlLoHT8adE8/ZgZgP8qBRz9m6UY/
      1ND6PlTYYj9UcDQ/GuRYP/pCMT88ugQ/StMQP0Lg5D4O2ds+yCLHPhobVT8Ixzw/tDztPtwqVD8O
      4rs+SL+NPhx8Cj/Oq/E+F0YIPxBkpT6CqFE/24RGP7TUCT+wXeY+6x0NP5K4UD/ekxU/ygDyPsAf
      CD8gDRA/HDVNPsAe5D4nKgw/uTIYP3rvFT/+biA/j5JbP8ywOT92z8E+Vjg8P4aZ2T5fxoU/stGG
      P5QV2z4aky0/M9hJP5VQdz8KVDk/7AQRP3YoKz/eiIQ/j4WCP/qbhD/8VT8/1w86PxCDRz/7Gmg/
      7z2rP0GyVz9fXm0/ICrvPltiSD9sylY/dL8nP2CvID+EZXg/oiMyP5nWVj/oLAc/4S1fP1FLQj8G
      f1s/7bRgPyZUKj83+V0/gIZyP+I2bT+YOSY/c8JKPxEMPD8WRiA/LXowP1SFOz+yFEk/qV9XP6ik
      Oj+w/H8/jUNjPyhzXT/euj8/UgUaP2pTFT9t2kQ/mJwaP8J98T4+jHM/uPE9P+tCVz/MKxI/s7RC
      P+X6Pz+KxTA/QGZxP1J6YT9+1xA/jtCFP65BOD/wq2U/zB5SP1oDnj+UnQs/HsZOPxbaIj9OBSU/
      vK4VP27sNj/0Xzc/uqE2P/nWGz9d8y8/KCm+P1MaOj88D24/OodCP2gMVD8khB0/IAp/Pw62gT/Q
      PnY/F+Q3P9SCMD8hy1o/iNA9P1ihFj/sgiI/7aRQP+DlMz/cdmg/sCqAP/IJej8GXSo/fA9PP5BV
      OT/kZDc/zmIoP07xZj9LAYI/Y/ohP4cdUD9upGk/pFUzP8EZXD8MgDs/LrMwPxYOQz9cujI/8FdM
      P0jTiz9K8W4/Vt5aP+3sbz85jAU/9agbPzn/YD820DA/tZUtP3TMCz86cms/mX85PxsQUD+uUok/
      FQEoP3gk1j7T/JM/VolGP9zaWz/z54A/eCtfPyyNbz/AUUI/CuE9PwRLNj8Bt28/UANSP1Gyez9k
      D04/dudNP3hiSj8+/DY/0kQ5P8QU6z7/AW8/kA4+P3h6cz+aCTg/6NtjP2xICz90nio/dq8WP5cW
      gT/iVl0/VuV8P0idIz8Q2Fk/+hIeP0yjbj/wAjo/UOxKP2xMKD8/S0o/1lZUP8zcBj/QaEo/K8BE
      P4fYMD9KQjk/3cMqP/IJVz8Nz2s/9OcgP2SsFD9woVY/+WKFP6H9Pz9K6Bc/UvZuP7mCPT88YMw+
      125cPwd/ND9xaio/XqwnPyo4bj+tu1g/1sEhP3qoRj98D3Q/Z4mlPz/6hT/Gpoo/ShwrPyjnLj/L
      iEU/xoccPzz3cj/HdDo/Fh81Pw2/fT/fxzU/UfYnPxJgQz/iChs/ZOx0P7pPQD+IulQ/KxZNP9Xq
      gz/zmYw/2rM+P+s0Sj+bE0w/JoE2P9p6hD98qz0/ZvNDPyqdJj9BZYE/8GEdP4iGJT9wCT4/DLko
      Pyx3KT8P8zY/VGclP62+JD9yfwM/7m4XP7RaOz/kP4U/qIBEP6pJMj+fnDU/lMoJP/IFgD+i2SE/
      ZDuyP2rTPz+WuDo/clVSP8bScD/A5CM/ysoQP34IbD9CyTY/DTJFP/uKYj8UYLs/XOOiP9YKTD8M
      NSs/sJmiP+M0Gj96t5s+0Lg6P0z7Nj/NJoE/eZRFP2wGGECDzF8/EXRGP1c4XD8D31Y/YwAMP4AR
      Tj9iNW8/3aAnP+XDkz8FZ4Y/uFWFP8iMxz4yzlI/hDlKP0eNmz/0yx0/LAamP4Tc2D7m5bk/hSJF
      PzqBcj+uPyE/fgNaPwbBID9gai0/4BlPPxKDRj9MPGw/1v5iP7DNOD7T+Ig/5OX6PmLRmT+dxBk/
      RiyEP70+fz+KO7w+yKCBP4z5yD7qujc/xM0aP1vZgT/n01g/drRGP94YZz+vGYE/LnozP6BElj9P
      hYc/XUdqP6hlJT+l/YM/8NZrP1XVED9qqTE/rPRjP7YvKT/HLSU/au5pP6wpUT/8eWo/NYyfP4DD
      Wz96FaM/li9iPwVyHz/fH4w/GuOEP4iBoz8vYF4/c1Z8P3dCgT9UtWo/nLEbPxGGfT+g//w/X4bM
      Pwo7DD8fwwc/RSkJP59CQz/+QkY//GbBP4g4RD9fTjI/0MIvP3R2kz/qPWA/AhiSP0llcz/dmJU/
      veokP//NID9whDU/4UEZP8BNNz/yqKg/MOD/PiJMLz+wGZM/O1dbPwIKoD5cniU/f18EP4b0Xz+k
      SCU/SFoiPyXuQT/TX18/xoJUPw72KD/BQlo/ChCcP0KciT945Yc/vKBqPxLEYj+zMCo/xIjCP951
      iT9AAIk/z4ZiPzPOJz+7+mU/8muZP8xEjz8gFYM/4kJwP615jD9At6g/mjSNPxCEwz/+/XY/bDWK
      P0SlgT+qeCw/XhMbPxbbjj9dZkg/S7vHPxgKxD+2aok/nuz5PoKErj7pC5M/r3w7P+zApj8Yx1o/
      JLR1P5J2Ij/Av5I/nslMP6WSXD9EiLY/aeKVP9j5Tj8Urvg+g7pIP1iO1D7O3xE/Epx0PyTXvT+t
      yV4/DxNyPyy9NT8gCFY/6kzLPhFbIj8BV20/aJ84P5M/YD/Uh6M/AgOZP3hqUj9sfVU/Op38PspM
      RT85Xng/nDWbP0xnNT+i2iQ/PEfAPtBwED2QcmE/uO0aP4ge+z7QyZY+LPrJPhpGEz9+EaA+MQoP
      P7C6ej6kM9M+hk86P3S0+D6FACo/nlRJP0AoXT+qq8E+PgEYvzgrXj+8PCk+4vh5P2xgFT/ADpO+
      SuLcPizX3z4LM6Q/tGXVP4Vnfz+UuU8/k+6KPyhigT9WqY8/gqRIP1Iatj+F1A5AQEzoP9Hotj+g
      PJo/7PNAP6gQjz8Ebig/eEKDPYnGeT/ajPQ/jaC9PzxNHD/B1aI/mT6pPz0Ziz+I/Gk/+FcaP2pa
      rz96Vkw/dgUTQMQvzT8Sjqw/sF60P6ZfnD37LgG+jF2TPNzYUD3vuPc85DHzvSfKXL0Gnf293fRj
      vsvSWj+GuGW9fIlAvYZ1c7wqrfk8UXMxvYXDcr4v8FG+FGUtvuPYAz5o/A490jMXPaWvDD67Dgq+
      Xm16uwXzqD6eiZI9XEVbvhD32b1XIAS9snDJOyHJij2NX9S8IVMSvrGZnz1Kaza+4sj9PYilUr7L
      RIQ+T8coPeoU+7zdioq+Izv+vD3Q3j3xoOy9/PC8vWNfQb76h4Y8HqwBvlUE5L3B7fW9zdravf+m
      YjpvrVA+IDOGvgbnqj0uO9493kknPnRT3Tzb+7S+7V7pPZ/fN75JhH48n55CvrmOdb0ltA4+hepT
      vbrM0L28Zye9TgD1PR8Ygj3Afzw8k2h4vmMdp71hlme9YKnOPNXpTT55SMw9ow4RPlZGdLyBcj48
      WluHPHeiNb4mlIu9ABK7uaSpCb767dq+wMsnPIrmLL0P2zw9Jr9IvjyNHz5EShs+1fYFvgQzO74X
      MGu9KPqNvPbmcr13aZ69vRFEvVMN7bzF8eE94riDveOR1T1/o0Q+NsKgvvXClz5XAdq8dUn0PRpU
      kb0vn9c9BRrAva3Rrb3kw7a+8XZoPrC5qb5bgj0+TojBvc0Nfb7FPry9kvEMPTfELD4Iq4Y+7pmS
      PZepsD1Cjhi+kfnWvNO0Mr1dquY82T1KvsVzI77B3Ao/cTGzvZ6HNbxZJ+E8dYiPvnHGaL6hvra9
      TrmAvdhl8r0A7as9PQARvsm91DxQRgq+S38evfhOk75vkqS9/8asPU0flT3GUUG+K9JIvh/JS7oU
      12W+O+4CvnneUL6A4ds55CrQvWvCq72+Aqe9N6FYPqgnib6krX++q0RWvgf/9b1twcO+T4XHvW1r
      cb0/rpO+9I0kvrTa77w636q88G0uviuWYb2GoCs9MiwGPudM9j3BAEi9Na40vth/5bwiKlm+uzaR
      vpYJZT1osIg9JOxIvqWbnb56NIg9j0I6vV1EpD1e/5m92o0Mvki12T28KYG9wVAfvtQYxL4tpK69
      L/R5vqAfoDyZ7Ny9IuqOPczbML6pfMm+swwDvkgK8r3ijY09iDKHvT0fH77Ci0q+uGYcvrpuyby9
      6dC9HCUQPfMdnD1qTiy9AEVuvO77Xb0VdfK9A6PZvfYYLr4x3TO+K/QlvIvJ4rxOnFm9xielvZJ0
      073iYg6+Qac2vXgdjr5EWGu+R5RNPH+UNL5N7Uw+H5aTvTrePr5HCUe+f7rZvuW4fr3L7uS7NQaj
      vf1pvr2jS4i+HNKPvJe3I77qfsC9EbQovukOi75hxzG+P7ygPYcUG75deia+C4F+vme/pj2v9fs7
      oemuvWCILTrrepu9b00DPiTFvr3k6ci9WKuAvlbgYz7Er409uLK6ve6c+r2Rpae8AOOEuRE+Az5X
      M/O+UTrSvU4cdD0gI3o+CUbLvSwrJL0/dTK9BKM7vjZfm70kl/u9t39RvsbtzT1WqKU9zAx6vf3J
      kr1K0yS9B2SivacH6L0XxI2+MbtCPRpkrT3D6o2+MCM4vqqS6ju4mku9DdhCvejyVL4l0TS9RSh4
      PB3Zd76/oim9MLGivEtWLb72Xq29A0Jwvtzhdz1QDya+Iy7EvfKEAL4Pwie+UIyevdHGA77PUlC+
      ufa6PObzsz0A9RQ5urwzvBW1H72cYDi9ZGGtvNK9o71hwHi9F/aLvFtHkL03FOC8v+6dvsv8cr6D
      sDG++Hz8vI+fCL5JEbG9zmGNPGUDqL5Hcxy9lnXRvClQbb3mIKu994X1vAmHpr0lcVa+Fx2fvZW7
      N74gGlK9YuYpPrnnIr58hKw7KbyMvSH7q73uK5W9MKUDvldSBz6pZjA9ltejveziEb7swDO+H8WR
      Ot/kVDoeVsQ852gAPO1AwLzb1TS+V+MEvpy8NTyJigS+TXaYPi0cWL64t3q+HP1Lvt0QQr2y1EU7
      4/HtO/dkRb57Lhw9K0y0vWNBT77saWy8TRuOvXrXGr49wjE8CHtKvnzPDb5IjGu+hX6Tva6fBj7W
      pwq+xCvNuxFrFL2nbB4+giu6vbwssL11cDW83HOQPvS7tLyhvIc9Ar9uPtkWfD6Fae89sM+PPllb
      pD6R6Ys9DXI8PmlO6b2SF/q9vKAYv6Gn1b0Xh82+nLKuvh9jP7779Ta+9YYePmIqCT7i45c+CHYw
      vQ87l75mKYY9YiY3vWr6pT6xS5C+y4eyvfGMoL7z4W++1Kv/vbY8GD4vSZY+bGKgvg/GPb1KdUk+
      h+U5voo+VT0PJqk9/l1avpq4bT6g2i6+25fUPVYkaz1PjOs9IpEmPh4Y0D3sczu+jqnEPRSvUz3a
      Agi++JzxvJsxAz5JoyO+WyMivhtqhL3iriw+JBrfvJI2ND6mjM89eTUWvmpePr4XOp6+jECTvr1q
      oL36bny+/xiBPqiutD2Q7Ie+8B8Pvau6J73CHXy/FO0Cvp1jNT2KlVy+vkpwPB7ndz1+ZhQ9vyUB
      v9ySKr6YSDG+W0QIvvdszr4lcwo+i2YUvUZIgr53oOg9ks0SvsEF9r1NiH697CZzvsBnpb7vpFM9
      lzsDv/rXu764E46+jOI0vrzjwr47X969U1uoPcoWlj2NoPy9PiiivbW18j1oVVq+cN7HPWmgjL43
      KZS+SVGdvifyV76JhHy+r89TvH56XL63I7K+SvsrPk8J+b6ATMC+5rabviuGGr0hmEk8WyxMvqpe
      3r1yiWS+STg+vsWIU761EOY9DwDpvfbrpT1izJQ+A+lCPpiBhrxZKQs+2Q4wPL7xCL7lI649RUIh
      vV+3Z741cgA+OHpMPsg2kj46sPs+vkyxPskIUz7nKg295FeGPupksryXMgM/maIIvl5pSD5Cy6I+
      lwaLPquYAT0w4b87+vYZvqDbED6QOp690/4NPoSsyT0LQw2/T1ZCvpgTLL0HhGM9ah4Fvu5rjr1q
      xSW9eFfKvb4lJb6m3Og+wfnvvTmUvTx9ylW+M1Q3v+9j3L3bZoa9gCaiPWG4hTy0PTw+5rmOPrJc
      Vz3fhDQ+djnTvvA3pz3pjUe9Kap9Po9ZOj6mHeA+tbeHvgDi9z0KzAG9dzbqPpBtab3Cwj6+ZPWK
      veAA0j1D9lo+wFj9PRUfir44rbm96uAAPmisC79v3+++Cu10PVkFf75g4o+992L3PaAOBj9fez6+
      QSCJvpe07T4fUbA9V4Tevv/PiL2WjiS93U9oPqNHAD827dA9k3iovgCBMj+zvim+rwbmvTqCjb5P
      ID6/UuRkv38+jD4BXIG9kDaxvjsAKb/n6zq9uNRbPqCXqz6vHm67rsipvq8cVb504AW/hzUDP4Ml
      ur4h+bG+vp4rv0z7Cr+rfQE/qx0tvy/ssb6N3AY9PkcvvwiehD7C7mu+hyyZPsbZCb/NtZK+AMWP
      v8hGYT7MfdY97hZpPqZRJ79NX1c+3obOPfRNXD3dhs49iQ09Po28Kz70TVw9jbwrPuyemD4ALgE/
      BgsVP3frDz8=
