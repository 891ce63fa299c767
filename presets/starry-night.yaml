format: 1
description: Deep blue and yellow dashes
credit: Vincent van Gogh, The Starry Night (1889)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 320
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, The Starry Night (1889)
  weight: 1.0
  code:
    fingerprint: 5e6f7f39a27b8b30
    picture: 692371cbdcc7deb5
    ks: -10
    style-size: 320
    values: |
      0hayP8/CDz92+j8/qTEnPw5JtD7X5jg/1vD+PkBZ/L3C9qM+hfSUP0vrCEBgsoY/d2Q6PyDIFL40
      DIU+BAxbvn61Zj9zkq4/GFKbP1j10D8NEz8/1mDcPjRYTr51TIg/EQf+P+qpdT/ywY0+22VWP1hh
      tz4Oaxw/51TLP78jdT8ymU4/JOZMP+yDEj74ZWU/EFE7PnKyPz/IWo49JiVpP+qDRT9yeu4+IG5i
      vnr3JT+8PK8/ksUOP/qwgj+mkvM+zMbjPt9cHj8XRz0/ildhPwN7gD+aH7o/tt7VP9qISz+YoGg/
      oHnNvcCN1T5PjE8/KurgPqLhRD/DuEA/dLn4Ps6Hqj/TU1E/0OBXP++a1j80EGs+n8OJPzqDED+n
      zhg/XG9oP7xIwj52QQU/whVLPy/RJD8+q3I/XPv9PsaSOj+dyYw/tP8UP7s0ND8gfg89wob+P/Rb
      hT86sgI/TmjiPiiiKT4fLwFApigSQPyJXD9S8bo+vIxaP4iL/j5BhhS/TKgVPnA4XD9GhoA+ytVX
      P1yy1j8qP5E+5bqCPw0GFz9HNmI/ZB9oP0g2yj4yT4c+8OdKPqpv1z4CjUY/VE1jPwOTUD/aHi4/
      DaoJP7+4jT8cA5Q+WDUWPisfbT/cfD4/os19PxpTYD8qwp0+PBlmvuhqGD+gNfg+UpO/P8bzBz+W
      O28/3O6kP0+Wnz/epPw+pjUMP1gP8z7AyW48B+2wPyZ7iz4iIaU/2l7rPnQqJD9i3Rg/pcMWP8ir
      dz7SFWE/NI74PpBWUD2wlrk/ELJ5PWp87z4DXUI//TxjP01mfz9WttA+48Z/P9rdgD5qksU/2P4I
      P4T9hz+opbw9dFhHP4yobD/KQWU/Do5ivwYWNT8mwDs/4lbjPtItEz8xi1A//DWOP2oq1D9K88c/
      KdmNP7K/Kz/f+Xw/8Oj7vXfeRD+1d6Y/oUCCP9J6Kj+YyeI9NmMrP3pGUj/QLANAJq5sP+qJTD88
      X7k+UFa8PjJShT9v3GM/383gP+Rs4T5u4gQ/oFzhPheGMj/bVTM/Is0aPzamXz/Iq0Q/MH37Psin
      RT/fTAY/tvtCP5paIj93+Sw/3soXP0/Gkz/tmqE/kgA6P13XZz8002w/XdRdPwzEoj9qxh8/QhYz
      PxD4MD8hKEs/EoEwP2nMRj/16mc/4twdP4bEPj8ubSs/omMjP7BBHj+vRWQ/xOkXP4OGLD/1Vw4/
      R2JcP2PrAD9+hXk/YAUMPzx8PD/JKB8/TpseP/kWPz8zwVM/KHpLP1biJT/Br2s/w9JuP9wjaD9a
      yXw/OjULPxzvHz+KnZ4+YlRNP2zlVD86nk4/Y1oqP8KGbT9KqzQ/3x0uP+PBXT/RQVM/23NTPwCU
      RztIgxw/PrEwP6SUXz8sSU4/yNdgP/a6ID8rj1I/6gbhPuxDLT9GNZI/3KmOPjD6Oj+X2lA/JWd1
      P24UOT/Euks/KksZPz1UDj+3Wmk/IrEVP31ySj8b9iI/XLkzP8wGOT8k+F8/oH4LP2akRz8aalc/
      sosHPxK7Sj8JZUw/kUw+P5bGVT90qTU/GQQjP8xYzz5PtRY/LksUP2/RPz9Kujk/b1sWP/UZRT9U
      a1U/pbxSP4rAJj8mZ/w+Z++DP7xBGD8Oyig/5kBNP7wZbD9YXhI/kNU5PyhsXT/poVQ/Hp0MPyJu
      9z5kjDs/+Px+PiclMT+0og0/RYRNP4fUDT8reyc/sQOBP/YhMz/qQxQ/gtJKPwDg3j5LIXw/6gSL
      PxxtED+0cvI+mbdMP1zybT+QYEw/cAwXP3BTJD8IFIU/xKiEP/dsiT8M2FU/AfxQPyi5Wj9yL3U/
      up+YP/SNVT8Tf2U/2h0BP1p4XT90+2Q/hH80P+ULJT8KGjY/jRhMP6TjXT8BoSI/pPdYP28CYj+e
      s28/Ob1ZP1JANz+ZvE0/kdOBP9KKaD/IKiU/9bZUPwY2RT9g4CQ/RK85P8PQRj94FFc/QkxrP/jc
      Rj/cCpM/SmRHP1YzgD9rO1E/RLlJPwNcOj9XylA/ulz/PpDaOT+X0oA/8Ls2P7ucYT/8oCQ/eMl9
      P3FPXz8ge0s/d1mMP3SsdT/8nSk/AR6cP4SaST/ys0c/DvtNP7FtmD8pWRE/5vxaP7eRPT9lTEM/
      ZIEZPxtzQT8pUjg/dqPqPmYRGz9Rjjw/hvO2PyimND90VWs/qqxXPwcncT9+DDU/KaxxP7bNXT9C
      Uos/UAk0P2qbTj+ke2Y/UCVUP0ePMj+aMSE/fVVQP31rKT+daGc/VWqGPzhoZz9QaCg/AldBP5aH
      QD+6ZVo/i002P2DuZz+5HYA/c/d6P+Z6az85qYA/XchPP/dIXj9A4j8/EYhXPyt1aD9qUEE/gFwp
      PzQ8hz/Xg3s/ql5YP/bxVT+mAhY/4gExP1mLYj+6qTY/qsE8PyN5Hz8HTGQ//wU9P4RCTj+vI3M/
      Sq0yP5C5Hj9iAYc/kso7P7mRRD+Kyno/+u1WP4uAgj8u1EQ/yfc8P6yGOz//o4Q/EGtNP365Xz8e
      7DM/NS1CP7h+Mj+OC2I/KPwxP4WrMD9JkZE/KJNGPypHoz/KKkM/OqBnPy2NBT/XuRo/isQlP2SP
      ZT/Q1HU/nR6LP3bGSj8tqVk/NMkjP9EIgz+7jEU/vZxdP9DjKz9G73A/YXBjP1r4JT9VPzc/DtRK
      P2xEEz8wvzs/UkFSP6ngQT/Q3Xs/ZMApP1BgHD/f6Fg/UdF9PxKHSj+CTSk/0ciAP68bXj8HSGg/
      dyp5P/ZlKz8KUjw/ZKZSPx3hZj/ug1Y/Oug1PwHZTD/MMWk/sD6lPwP7gz8JIIc/351GP0YzRz8W
      QlI/vo0IPyWFiz8e6g0/rZtlPzrKYz8AFHA/jiI3PxRidT/t7Dk/lk6HPzc5SD+gz1E/dTRTP5GM
      kz9vxIw/lhpPP+fbVj/KoE0/zZ1cPyPGgz+f0is/HqQ8PzRhLD/M43E/n0VKP2B2OT95SzA/+H47
      P5eYej+IIzs/aoMvP794PD+6Gxk/kBEeP8vxJD+K/Hg/kutPP5dQgz/Aczs/5tUvP1a8gT+2n0M/
      KyuRPwSGMT/w/1U/w1d4P0LefD9GWj0/lO1AP6SqqD9AsVQ/eoFwP+luhj+266k/AwGGPxRWhT+G
      vEE/2iu2P9oXRj/Rfgk/ycJ6P2z/jT9obIo//otcP7xR2T+Gtn4/MkdOPytXmj96G54/e1RqP9Hb
      kD8DbJw/2jlTP6IarT+2ios/JwKYP3AwCT+6JIk/t+aZPzSduj8grbs/9mCpP75zIT+1U+U/eJ99
      Pwuuhj9vRE4/wYuTP7clgz+B0oQ/i+ePP+ckmD++7JE/LyjRPyZfGD+oT8Q/RkAvPzUakT+rTnU/
      ctWKP6zCxT8+MBA/LGu1P04NIz/xDZo/0a9gP6QTmD+Es3E/IQyVP3lBlj8D04c/KKJFP5oSWT+9
      GqM/Z8l/PzXJdj+Cuzo/ilqGP0QsOT/Ysh8/XL5QP9oXCD97hIA/pkQ4P7IkZT/Ou3c/O3CxP0Fd
      bz98kmA/8MFhPzUXYj9RFmk//P2BP3jcpj+8EpA/LVOQPxuoaT8Oyas/UmI6P83UiT/IgQhAVoXP
      P0PdVT/lwW8/iOElP9lfVj+IYj8/8GKlP3JEZz+eN2I/Et8vPzdEWD+8zSI/iNd+P9jFcz+5K4M/
      bACRP2GMjD9OGGA/fFlZP0U9ez+gsps/MhR9P1VagT+k14A/q5mOPxu0aj9Ibj0/mtuaPjKCmD9W
      oxM/VBtBP+kuKj9iqXw/xnCCPxrWXD/ZYJc/wtybP0erSz/2Fqo/bvxyPwD0cD+vfRE/AqjWP6eB
      cz+cuDE/vZFMP6oLXj8XbXo/fr6ZP8Ejhj/i3hc/OE0wPytVgj/nb5g/iOCWPzJW2j9sso0/+eN7
      P8moNj/+S0M/lF0SP1EsgT+vxG0/3gzFP4eftz9w+Gc/D3RxP/YSFT9yhJo/cUVUP+FVoz8++zw/
      I52ZP4bxFD8piYs/bEIWP2WnbD+25ls/SgxtP8uxej9eSfA+cg6mPwarqz99JV0/++6EP0RjlT+K
      430/C5pdPzCMMD9rg4A/eJoNP6J5hD/efXI/F7VNPyXTED+1wG4/ceh0P6axlz8Sbmo/t2kfPyHM
      iT+siJk/2m7OP/QMKT9REnc/2s0kPzQgLD99x1c/ArsJP6S7aT9I3BE/TkFMP8Jlkz9orZU+grCw
      PpKHoj4mwME+P5otP97iGD/dxYE/Nvs1Pz6+Uz/UwX0+vCKQvpbgIj/crGY+5zOyPwxSCD8gsjU9
      Us2NP4EvLT9AXbE/jHW2P+lMoz9cGZY/ZlJqP+3xiT/6XZI/DrYbPw1GbT8y4xdAyoXkP+MyiD+y
      RDw/isKxP2BKoj9M1zY/fuwMP5KEiD+wP8A/PCuQPysngD/uHL8/KqylP+Ynrz+6r8o+LGbGPkcY
      ij/1umY/4ugRQLrQwj8Sea4/T1VfP5FxDr5ON4i8UNDIPcNgjj7iUYM8iLacvVMeiT2xe4S+soei
      vZ7xLj6/uNc9rhO7valpOr1Oyre9fofPvarz/b07jfi9BDOTvXvvNz6yw4+8teQoPTx7zz0m9YC9
      I298PZajqT1G+hE9EmVGvk+XLDwFe+q9ihK/vXNiobuVQNI8dzMVvcDmjz6mX06+EF/gvRzQLL26
      pdY9/YW0vKNoj71xvVO+0Of4vYyv1D2kbxa+nAfBveZSb74UYZ47jIO3vfoB/72gmDq+wJcXvrg3
      4T0l2oI9h9e6vvSDtD2NLXi7ehHWPTS+k71eea6+6GFPvYwOAb4wYhI+3cEQvhnG+b32ZaG+JKA1
      PZPnAr5gCFi9y+WUPf1eQT7ct8q8NyElvi3zST0XbJG9gIljvOgExj4QKl+8/H5vPt8zDT5iz+u8
      jaWnvQaBbr6dJJq93RCDPal6P74/YKq+OcVVPs9QaT1qfCc9HCtivjYIPj18JUg9lpQRvo0vSL4/
      MGq+obXMvV7LHr4v9+i9uOTHvYSLBr5bJx69AtRBPlpd8bwyXlE9rhRTvssCPj0m55y9vA5DPiXY
      hj6uVeq8X5PwvQ8l9D3wWRm+oZmnvDPier4tRi0+KImpvfkW7L0lr1K9ENndPbKLZz60IdO9PjDK
      PfNhJj2Zpr29m+wgviGhhjyCH049sbNHvkHKFL2wQAY+1bABPf+BQrrhnXa9UDZbvp/hGr4OXBg9
      rGh/vvXFPL2OEZU9bpMmvozDJzyYpYq+AbMVPZKQab6azYm9TmLru4C8tL0wmw++T75TvjHOo72y
      VFC+iQ2YveinbL5/xHy68r7mvXb0J75X8xe+s/6lvGZmXL5tvXK+5aVtvpgNIr5Zlkq+hUE1vcIj
      Ab6wWK++yP6evbFxmDwI0d28sGk/vnw+8L2PMjm9kdkJPa+u/7uxvKO9yUoNvqbDxrtCSlq+piA7
      vqGQEL4KAZo9Y4hZvkzdjb78Y848GBfrvSNRbLu4ra+9b2DcvaprXr0sfxe7osACvqkbBL5izn29
      5C9kvp6liz2thIq9jrbZvS4gZbwpVa2+RPrrveDlC75kNKQ94vODvUGBH7636DG+/ooQvpGvEL7v
      +gm+1vaXvXSW4b1zcAa+CE22vcSBBj1jzya+2Az1vWllT75tFMS9ku/+vZBZGL3Uj6K8p1M1PSRc
      /72lvcy9e7OtvBJgRr7aO4O++10avmsEzr2UpiA9W44TvhqqMr7B9bS9Wr27vkg7GL6oWok92vkf
      PdloFb6Tnle+zH+OvasTRDx+hKq9EKOwO8YKeb4CuE6+4R1rvWFxMr7ELx6+mlOFvsNEBb66eFy8
      vFN7vYjI+LwFaQG+1badPKvVoLwQY5S9aRYjvnGipT0io3Q9AYquvZNd8r1Ka9a7n7SaOq8uvz23
      4Zi+MNKzvFvoeT2iZxI85WIovaPKq72w1049w3UgvmwVGL7GRAO+oA0vvuBt8bs67Jw7kHPFvcR2
      b73R1yO907xcvUckAL4HmUW+wYDTPWJc/DxQVq+9avRJvsOj9T1Q0t+9EZoLvu33Qr4PhTu9DHp8
      PbyZrb0qSa87yMYiPaXvRL44rPy8wXg+vodsXL3hliK+ghA+vdnzxb2cQAi+2uYsvuJEFb4lPym+
      Znc3PLQVnD1H61+9OwAovVYpur0F7Ee9GEyRPOckqb3Ep0a9okLRvHIkUD1Rua28h+miPWEuTr4Z
      xFe+ZnKyvNLD5b3VGYC9ZiH0PMIVjb6pAxQ9Cz6tvYQCZrxSXOi9iI2QvHYU4r3NdTa+Ikf2vcQE
      PL7DH6I8iU15POnT5r0oi0C9tURuPN9orr3qDIq98zrivQnPwD0WE1e9V36OvY4xGL4cvaS9ubXL
      PI6awDoJ/Eo9oNlFvV4ivLuTyeq93LnvvcBd+Lx8Wjq+B4VjPqQ+iL1hX3++7gpLvpbXSb05eis+
      HnQ/vMAFOr4dvOG7rpOLvb86Wr4KIFO9hiCDvb/S4r3hYCs9hhx0vv4Hh71nbfW9tcSnvbAz1D3w
      /U29KNLyPMYeUz3sJ8U9d6Y5vZTMbb5Oj5G8t7FkPo3N/r3/NkO61yEBPjGS0Ly/8mk6ERCXPgfM
      t71dWjs+gcN6PWtngr3pgRK9MCG7vpiZEj1YbZK+9NIJvrrjaL5PIPu98bcaPoCoML0tPvk7tX6a
      vf9vozrdV5I9/iPNvdx6pD4XYO2+p0KwvvXqSL5kGMC9/EKCvgDaCT7NxqQ+J1W8vqIUDz3wFd+8
      QzWyveg8Ob1dS7k9fBzXvV+ojD59ZbU9Ccv3vfhxIz5OKus77lXdPaeEgb0uFNq+WVxPPmaqkj3l
      Sii+csM5vqYUFby61x6+wnq2O1qYUb5w56m98XVOPiIy4D34igg+j76KviucJL59nQO+ZUtdvSYO
      Vz0fFQ09N6/BPKehyT6GWxy+jaanvlpg5D1tAUC//fHrO0z7vb0bQGG+pCzuvdAwRz6tlKg9d3vx
      vslrCr7WrEi+exOavm+QJb/YeCc+YMLpvTmJl778fMW9JuCLPUMK+r1CsTC+4wmKu1mylb5O3Zg7
      ZsoYvovYuL6g2Fm+51/kvRIEsr7eLxm+k7BgPYJzJ7347Yq+RcSCvtPqYT3/pEW+XS9Gvat7obtD
      Nni9Ip/dvZPg4L3oC+C9bbQ+vb3Brz1CsFG+d69OvYGThr4UaCa+8pKBvrcZvb5cvwQ+CEaFviYU
      GL4X8p++SXMyvkNrdL7eIHc+cJbrvYzsAz5l1X89DRqnPgB0ejykT8c93jJbPcOHI76bz/o67HuF
      vo36OL6AHEw+m7oePojHlT4RFuE+qH6wveDa/D1fRzk8QodvPureDb0xlQ0/plcVvtTwVD3PE+g9
      B9coPr477ry/up08L4OnvKTnhj7yYVq867dGve7Icz6XhbG+TxWmO/v0QT7woow9/oGuvqosOz08
      2m69rCMOvNKVFL62Ub0+Cf2JvmeZLr1U6OS9p73Zvq1sqT3wTZ0+hw3gO5JV1bzmjt893OmEPuwi
      gT3dHng+Tn5KvfgJDD1IqLs8hjutPp5+AD5S+mk+DdSpvkZ43ryEVQc+IGqmPkRbCb2XZ62+OnLG
      vdg2tL2+s5Q+hX5xPqjghb4f8AW+IstAvZw5Er/y/RO/np6lvSIF5r0ERtm+t9XEPZlPCz4XMzu+
      /fKOvijbBz89kso6tLkYv5qqfr4gFpc9cDILPmEcIT+PW9E9WMUivvdbEj9fD/y+1y9Qvoos974Z
      3Cy/C0Eyv2s+GztCkTO8l4VJPeti/b76ClW/cPF2PrYTYr0a6rg+qXmgvq5Qj75ut/W+QFWWPlPt
      GD7KH6q+ZHHTPAw8Kr4Z8c4+/An3vv8Ei76ZQqa9PFUSv38AjD49aR2/ki21vnT/0L4nY2q+0iZl
      vxV+Qz9ebl8+nJ2YPvZ+wr6oyQk+G1bcPSxuFj0bVtw95yMEPhN1hz0sbhY9EnWHPeyyIj7jV6U+
      JPHHPnbh8T4=
